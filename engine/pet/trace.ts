// The recent ticks of a pet, for the chart and for export.
import { z } from 'zod';
import { amountSchema, stateSchema, type PetState } from './pet.ts';

export const TRACE_TICKS = 300;
export const CHART_TICKS = 60;

/** A pet as a tick left it. The first release kept only the state and the nutrition. */
export const sampleSchema = z.object({
  state: stateSchema,
  nutrition: amountSchema,
  food: amountSchema.optional(),
  toy: z.boolean().optional(),
  /** Whether the player fed it before the next tick. */
  fedAfter: z.boolean().optional(),
});
export type Sample<State extends string = PetState> = Omit<z.infer<typeof sampleSchema>, 'state'> & { state: State };

export function sampleOf<State extends string>({ state, nutrition, food, toy }: Sample<State>): Sample<State> {
  return { state, nutrition, food, toy, fedAfter: false };
}

export function extendTrace<S>(trace: S[], ...samples: S[][]): S[] {
  return trace.concat(...samples).slice(-TRACE_TICKS - 1);
}

export function markFed<S extends Sample<string>>(trace: S[]): S[] {
  return trace.with(-1, { ...trace[trace.length - 1], fedAfter: true });
}
