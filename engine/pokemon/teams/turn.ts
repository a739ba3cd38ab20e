import { pick, type Dice } from '../../core/dice.ts';
import type { Side } from '../../core/sides.ts';
import type { TeamAction, TeamState } from './model.ts';
import { trainersIn } from './trainers.ts';

/** When both sides must choose, the first side goes first and its choice waits unseen. */
export function chooser(state: TeamState): Side {
  return state.pending === null && trainersIn(state)[0].choices.length > 0 ? 0 : 1;
}

export function legalActions(state: TeamState): TeamAction[] {
  return state.result ? [] : trainersIn(state)[chooser(state)].choices;
}

export function autoAction(state: TeamState, dice: Dice): TeamAction | null {
  const { player } = trainersIn(state)[chooser(state)];
  const choices = legalActions(state);
  if (player === 'person' || choices.length === 0) return null;
  return player === 'easy' || choices.length === 1 ? pick(dice, choices) : null;
}
