import { z } from 'zod';
import { milestoneSchema, type Milestone } from './growth.ts';
import { amountSchema, stateSchema, type Pet } from './pet.ts';
import type { Stretch } from './run.ts';

/** What a pet did since the player last tended it. */
export const absenceSchema = z.object({
  nutritionBefore: amountSchema,
  /** The total for each state, in the order in which they first came. */
  spells: z.array(z.object({ state: stateSchema, ticks: z.int().min(1) })).max(stateSchema.options.length),
  milestones: z.array(milestoneSchema),
});
export type Absence = z.infer<typeof absenceSchema>;

export function extendAbsence(
  absence: Absence | null,
  before: Pet,
  stretches: Stretch[],
  milestones: Milestone[],
): Absence | null {
  if (stretches.length === 0) return absence;
  const totals = new Map(absence?.spells.map(({ state, ticks }) => [state, ticks]));
  for (const { pet, ticks } of stretches) totals.set(pet.state, (totals.get(pet.state) ?? 0) + ticks);
  const reached = [...(absence?.milestones ?? []), ...milestones];
  return {
    nutritionBefore: absence?.nutritionBefore ?? before.nutrition,
    spells: [...totals].map(([state, ticks]) => ({ state, ticks })),
    milestones: milestoneSchema.options.filter((milestone) => reached.includes(milestone)),
  };
}
