// A pet as it is kept: with its pace and its recent past.
import { z } from 'zod';
import { absenceSchema, extendAbsence } from './absence.ts';
import { amountSchema, newPet, petSchema, stateSchema, withFullBowl, withToy, type Pet } from './pet.ts';
import { run, type Stretch } from './run.ts';

export const HISTORY_LENGTH = 60;

export const paceSchema = z.enum(['classic', 'companion']);
export type Pace = z.infer<typeof paceSchema>;

export const TICK_MS: Record<Pace, number> = { classic: 1000, companion: 20 * 60_000 };

const transitionSchema = z.object({ from: stateSchema, to: stateSchema, why: z.string().max(200) });
export type Transition = z.infer<typeof transitionSchema>;

export const lifeSchema = z.object({
  pet: petSchema,
  pace: paceSchema,
  paused: z.boolean(),
  /** Milliseconds already passed toward the next tick. */
  waited: z.number().min(0).max(TICK_MS.companion),
  /** In ticks. */
  age: z.int().min(0),
  /** Oldest first; the last is the present. */
  history: z
    .array(z.object({ state: stateSchema, nutrition: amountSchema }))
    .min(1)
    .max(HISTORY_LENGTH + 1),
  lastTick: transitionSchema.nullable(),
  /** The last tick that led to another state. */
  lastChange: transitionSchema.nullable(),
  absence: absenceSchema.nullable(),
});
export type Life = z.infer<typeof lifeSchema>;

const sampleOf = ({ state, nutrition }: Pet): Life['history'][number] => ({ state, nutrition });

export function newLife(name: string): Life {
  const pet = newPet(name);
  const past = { age: 0, history: [sampleOf(pet)], lastTick: null, lastChange: null, absence: null };
  return { pet, pace: 'classic', paused: false, waited: 0, ...past };
}

function liveThrough(life: Life, { from, pet, why, ticks }: Stretch): Life {
  const lastTick = { from, to: pet.state, why };
  const samples = Array.from({ length: Math.min(ticks, HISTORY_LENGTH + 1) }, () => sampleOf(pet));
  return {
    ...life,
    pet,
    age: life.age + ticks,
    history: [...life.history, ...samples].slice(-HISTORY_LENGTH - 1),
    lastTick,
    lastChange: from === pet.state ? life.lastChange : lastTick,
  };
}

/** Runs the next tick now, in front of the player. */
export function step(life: Life): Life {
  return { ...run(life.pet, 1).reduce(liveThrough, life), waited: 0, absence: null };
}

/** `asleep` says that the app was closed, or the computer slept, for those milliseconds. */
export function passTime(life: Life, ms: number, asleep: boolean): Life {
  if (life.paused || ms <= 0 || (asleep && life.pace === 'classic')) return life;
  const waited = life.waited + ms;
  const stretches = run(life.pet, Math.floor(waited / TICK_MS[life.pace]));
  return {
    ...stretches.reduce(liveThrough, life),
    waited: waited % TICK_MS[life.pace],
    absence: life.pace === 'companion' ? extendAbsence(life.absence, life.pet, stretches) : null,
  };
}

/** Infinity while paused. */
export function msToNextTick({ paused, pace, waited }: Life): number {
  return paused ? Infinity : Math.max(0, TICK_MS[pace] - waited);
}

function tend(life: Life, pet: Pet): Life {
  const tended = { ...life, pet, absence: null };
  return life.pace === 'companion' && !life.paused ? step(tended) : tended;
}

export function feed(life: Life): Life {
  return tend(life, withFullBowl(life.pet));
}

export function setToy(life: Life, toy: boolean): Life {
  return toy === life.pet.toy ? life : tend(life, withToy(life.pet, toy));
}

export function setPace(life: Life, pace: Pace): Life {
  return pace === life.pace ? life : { ...life, pace, waited: 0, absence: null };
}
