import type { Analysis } from '../core/game.ts';
import { advise } from './computer/advice.ts';
import { PLAYERS } from './computer/players.ts';
import { review } from './review/review.ts';
import type { ExpeditionTypes } from './types.ts';

export const analysis: Analysis<ExpeditionTypes> = {
  jobs: {},
  search: (run, dice) => PLAYERS.expert(run, dice)[0],
  hint: advise,
  review,
};
