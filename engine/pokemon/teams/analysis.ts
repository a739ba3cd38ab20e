// The simulator is loaded by each job that needs it, so that a review does without it.
import type { Analysis } from '../../core/game.ts';
import { estimateChance } from './estimate.ts';
import { builderJobs } from './jobs.ts';
import type { TeamTypes } from './types.ts';

export const analysis: Analysis<TeamTypes> = {
  jobs: builderJobs,
  search: async (state, dice, progress) => (await import('./computer/choose.ts')).computerChoice(state, dice, progress),
  judge: () => ({ exact: false, grades: false, chance: estimateChance }),
};
