// A pet as it is kept: with its pace, its recent past and what it has earned.
import { z } from 'zod';
import { sumBy } from '../core/numbers.ts';
import { absenceSchema, extendAbsence } from './absence.ts';
import { diarySchema, NEW_DIARY, recordEvents, recordTime } from './diary.ts';
import { EMPTY_FEEDER, feederSchema } from './feeder.ts';
import { grow, growthSchema, milestonesBetween } from './growth.ts';
import { paceSchema, TICK_MS, type Pace } from './pace.ts';
import { newPet, petSchema, stateSchema } from './pet.ts';
import { run, type Stretch } from './run.ts';
import { extendTrace, sampleOf, sampleSchema, TRACE_TICKS, type Sample } from './trace.ts';

const transitionSchema = z.object({ from: stateSchema, to: stateSchema, why: z.string().max(200) });
type Transition = z.infer<typeof transitionSchema>;

export const lifeSchema = z.object({
  pet: petSchema,
  pace: paceSchema,
  paused: z.boolean(),
  /** Milliseconds already passed toward the next tick. */
  waited: z.number().min(0).max(TICK_MS.companion),
  /** In ticks. */
  age: z.int().min(0),
  /** Oldest first; the last is tick number `age`. */
  history: z
    .array(sampleSchema)
    .min(1)
    .max(TRACE_TICKS + 1),
  lastTick: transitionSchema.nullable(),
  /** The last tick that led to another state. */
  lastChange: transitionSchema.nullable(),
  absence: absenceSchema.nullable(),
  /** It stands still at Classic pace, as do growth and the diary. */
  feeder: feederSchema,
  growth: growthSchema,
  diary: diarySchema,
});
export type Life = z.infer<typeof lifeSchema>;

export function newLife(name: string): Life {
  const pet = newPet(name);
  const past = { age: 0, history: [sampleOf(pet)], lastTick: null, lastChange: null, absence: null };
  const companion = { feeder: EMPTY_FEEDER, growth: { cared: 0, played: 0 }, diary: NEW_DIARY };
  return { pet, pace: 'classic', paused: false, waited: 0, ...past, ...companion };
}

export function withTransition(life: Life, lastTick: Transition): Life {
  return { ...life, lastTick, lastChange: lastTick.from === lastTick.to ? life.lastChange : lastTick };
}

const transitionOf = ({ from, pet, why }: Stretch): Transition => ({ from, to: pet.state, why });

function runFor({ pet, pace, feeder }: Life, ticks: number): Stretch[] {
  return run(pet, ticks, pace === 'companion' ? feeder : undefined);
}

function liveThrough(life: Life, stretches: Stretch[]): Life {
  const last = stretches.at(-1);
  if (!last) return life;
  const change = stretches.findLast(({ from, pet }) => from !== pet.state);
  const samples = stretches.map(({ pet, ticks }) =>
    Array<Sample>(Math.min(ticks, TRACE_TICKS + 1)).fill(sampleOf(pet)),
  );
  return {
    ...life,
    pet: last.pet,
    feeder: last.feeder ?? life.feeder,
    age: life.age + sumBy(stretches, ({ ticks }) => ticks),
    history: extendTrace(life.history, ...samples),
    lastTick: transitionOf(last),
    lastChange: change ? transitionOf(change) : life.lastChange,
  };
}

/** What only time that really passed at Companion pace brings. */
function earn(life: Life, stretches: Stretch[]): Pick<Life, 'growth' | 'diary' | 'absence'> {
  let { growth, diary } = life;
  for (const { pet, ticks } of stretches) {
    const grown = grow(growth, pet.state, ticks);
    const milestones = milestonesBetween(growth, grown);
    diary = recordTime(milestones.length > 0 ? recordEvents(diary, { milestones }) : diary, pet.state, ticks);
    growth = grown;
  }
  const absence = extendAbsence(life.absence, life.pet, stretches, milestonesBetween(life.growth, growth));
  return { growth, diary, absence };
}

/** Runs the next tick now, in front of the player. No time passes, so it earns nothing. */
export function step(life: Life): Life {
  return { ...liveThrough(life, runFor(life, 1)), waited: 0, absence: null };
}

/** `asleep` says that the app was closed, or the computer slept, for those milliseconds. */
export function passTime(life: Life, ms: number, asleep: boolean): Life {
  if (life.paused || ms <= 0 || (asleep && life.pace === 'classic')) return life;
  const waited = life.waited + ms;
  const stretches = runFor(life, Math.floor(waited / TICK_MS[life.pace]));
  const lived = { ...liveThrough(life, stretches), waited: waited % TICK_MS[life.pace] };
  return life.pace === 'companion' ? { ...lived, ...earn(life, stretches) } : lived;
}

/** Infinity while paused. */
export function msToNextTick({ paused, pace, waited }: Life): number {
  return paused ? Infinity : Math.max(0, TICK_MS[pace] - waited);
}

export function setPace(life: Life, pace: Pace): Life {
  return pace === life.pace ? life : { ...life, pace, waited: 0, absence: null };
}
