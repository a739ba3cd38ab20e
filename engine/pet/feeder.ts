// The Companion's space: a feeder refills the bowl on a timer, and a whole bowl is one mouthful.
import { z } from 'zod';
import { FULL, withFullBowl, type Pet } from './pet.ts';

export const MEALS = 4;
/** Seven hours: sooner than a full pet turns hungry, and no meal falls on a visit made at the same hour next day. */
const TICKS_BETWEEN_MEALS = 21;
export const COMPANION_MOUTHFUL = FULL;

export const feederSchema = z.object({
  meals: z.int().min(0).max(MEALS),
  /** Ticks until the next one is served. */
  dueIn: z.int().min(1).max(TICKS_BETWEEN_MEALS),
});
export type Feeder = z.infer<typeof feederSchema>;

export const EMPTY_FEEDER: Feeder = { meals: 0, dueIn: TICKS_BETWEEN_MEALS };
export const FULL_FEEDER: Feeder = { meals: MEALS, dueIn: TICKS_BETWEEN_MEALS };

/** The feeder's part of a tick, which comes before the pet's. */
export function serve(pet: Pet, feeder: Feeder): { pet: Pet; feeder: Feeder } {
  const { meals, dueIn } = feeder;
  if (meals === 0) return { pet, feeder };
  if (dueIn > 1) return { pet, feeder: { meals, dueIn: dueIn - 1 } };
  return { pet: withFullBowl(pet), feeder: { meals: meals - 1, dueIn: TICKS_BETWEEN_MEALS } };
}
