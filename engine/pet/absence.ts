import { z } from 'zod';
import { amountSchema, stateSchema, type Pet } from './pet.ts';
import type { Stretch } from './run.ts';

/** What a pet did since the player last tended it. Untended, it enters no state twice. */
export const absenceSchema = z.object({
  nutritionBefore: amountSchema,
  spells: z.array(z.object({ state: stateSchema, ticks: z.int().min(1) })).max(stateSchema.options.length),
});
export type Absence = z.infer<typeof absenceSchema>;

export function extendAbsence(absence: Absence | null, before: Pet, stretches: Stretch[]): Absence | null {
  if (stretches.length === 0) return absence;
  const totals = new Map(absence?.spells.map(({ state, ticks }) => [state, ticks]));
  for (const { pet, ticks } of stretches) totals.set(pet.state, (totals.get(pet.state) ?? 0) + ticks);
  return {
    nutritionBefore: absence?.nutritionBefore ?? before.nutrition,
    spells: [...totals].map(([state, ticks]) => ({ state, ticks })),
  };
}
