import type { TeamState } from './model.ts';
import { chooser } from './turn.ts';
import type { TeamView } from './types.ts';

/** With both teams in full view. */
export function view(state: TeamState): TeamView {
  const { turn, camps, pending, result } = state;
  return {
    turn,
    camps,
    chooser: result ? null : chooser(state),
    firstHasChosen: pending !== null,
    unseen: [null, null],
    own: null,
  };
}
