// A Companion's days, counted in its own time, so that neither a time zone nor a pause splits one.
import { z } from 'zod';
import { milestoneSchema, trickSchema } from './growth.ts';
import { DAY } from './pace.ts';
import { stateSchema, type PetState } from './pet.ts';

const MOST_ENTRIES = 30;

/** One day, or a run of days on which the pet only waited for food. */
const entrySchema = z.object({
  /** The first, from 1. */
  day: z.int().min(1),
  ticks: z.record(stateSchema, z.int().min(0)),
  /** Whether the player fed it. */
  fed: z.boolean(),
  shown: z.array(trickSchema),
  milestones: z.array(milestoneSchema),
});
export type Entry = z.infer<typeof entrySchema>;

export const lengthOf = ({ ticks }: Entry): number => ticks.eating + ticks.hungry + ticks.playing + ticks.bored;

export const diarySchema = z.object({
  /** Oldest first. */
  past: z.array(entrySchema).max(MOST_ENTRIES),
  today: entrySchema.refine((entry) => lengthOf(entry) < DAY),
});
export type Diary = z.infer<typeof diarySchema>;

function blank(day: number): Entry {
  return { day, ticks: { eating: 0, hungry: 0, playing: 0, bored: 0 }, fed: false, shown: [], milestones: [] };
}

export const NEW_DIARY: Diary = { past: [], today: blank(1) };

function spend(entry: Entry, state: PetState, ticks: number): Entry {
  return { ...entry, ticks: { ...entry.ticks, [state]: entry.ticks[state] + ticks } };
}

export const onlyWaited = (entry: Entry): boolean => entry.ticks.hungry === lengthOf(entry) && !entry.fed;

function close(past: Entry[], entry: Entry): Diary {
  const last = past.at(-1);
  const joins = last && onlyWaited(last) && onlyWaited(entry);
  const entries = joins ? past.with(-1, spend(last, 'hungry', lengthOf(entry))) : [...past, entry];
  return { past: entries.slice(-MOST_ENTRIES), today: blank(entry.day + lengthOf(entry) / DAY) };
}

/** Any number of whole days is written in one go. */
export function recordTime({ past, today }: Diary, state: PetState, ticks: number): Diary {
  const room = DAY - lengthOf(today);
  if (ticks < room) return { past, today: spend(today, state, ticks) };
  const spent = room === DAY && !today.fed ? ticks - (ticks % DAY) : room;
  return recordTime(close(past, spend(today, state, spent)), state, ticks - spent);
}

export function recordEvents(
  { past, today }: Diary,
  { fed = false, shown = [], milestones = [] }: Partial<Pick<Entry, 'fed' | 'shown' | 'milestones'>>,
): Diary {
  return {
    past,
    today: {
      ...today,
      fed: today.fed || fed,
      shown: [...new Set([...today.shown, ...shown])],
      milestones: [...today.milestones, ...milestones],
    },
  };
}
