// Each part loads the simulator when it is first needed.
import type { Analysis } from '../../core/game.ts';
import { builderJobs } from './jobs.ts';
import { labJobs } from './lab/jobs.ts';
import type { TeamTypes } from './types.ts';

export const analysis: Analysis<TeamTypes> = {
  jobs: { ...builderJobs, ...labJobs },
  search: async (state, dice, progress) => (await import('./computer/choose.ts')).computerChoice(state, dice, progress),
  hint: async (state, dice, progress) => (await import('./review/hint.ts')).hintFor(state, dice, progress),
  review: async (steps, progress) => (await import('./review/review.ts')).reviewBattle(steps, progress),
};
