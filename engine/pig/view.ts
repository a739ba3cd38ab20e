import type { PigState } from './model.ts';
import { legalActions, standingOf, winnerOf } from './rules.ts';
import type { PigView } from './types.ts';

export const holdWins = ({ scores, mover, turnTotal, goal }: PigState): boolean =>
  turnTotal > 0 && scores[mover] + turnTotal >= goal;

export function view(state: PigState): PigView {
  return {
    ...state,
    standing: winnerOf(state) === null ? standingOf(state) : null,
    canHold: legalActions(state).some(({ type }) => type === 'hold'),
    holdWins: holdWins(state),
  };
}

