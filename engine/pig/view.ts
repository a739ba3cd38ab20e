import { sum } from '../core/numbers.ts';
import type { PigMove, PigState } from './model.ts';
import { isBetweenPeople, legalActions, standingOf, winnerOf } from './rules.ts';
import type { PigView } from './types.ts';

export const holdWins = ({ scores, mover, turnTotal, goal }: PigState): boolean =>
  turnTotal > 0 && scores[mover] + turnTotal >= goal;

/** The banked score and the turn total before a move, given the score after it. */
function before(move: PigMove, score: number): [number, number] {
  switch (move.type) {
    case 'roll':
      return [score, move.turnTotal - sum(move.faces)];
    case 'bust':
      return [score, move.lost];
    case 'wipe':
      return [move.wiped, move.lost];
    case 'hold':
      return [score - move.banked, move.banked];
  }
}

function lastChoice(state: PigState): PigView['lastChoice'] {
  const { last, scores, players } = state;
  if (!last || players[last.side].hasLeft || winnerOf(state) !== null) return null;
  const { side } = last;
  const [score, turnTotal] = before(last, scores[side]);
  const standing = standingOf({ ...state, mover: side, scores: scores.with(side, score), turnTotal });
  return turnTotal > 0 ? { side, type: last.type === 'hold' ? 'hold' : 'roll', standing } : null;
}

export function view(state: PigState): PigView {
  return {
    ...state,
    standing: winnerOf(state) === null ? standingOf(state) : null,
    canHold: legalActions(state).some(({ type }) => type === 'hold'),
    holdWins: holdWins(state),
    isBetweenPeople: isBetweenPeople(state),
    lastChoice: lastChoice(state),
  };
}
