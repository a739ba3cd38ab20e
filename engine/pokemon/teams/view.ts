import { bothSides } from '../../core/sides.ts';
import type { TeamState } from './model.ts';
import { inPlainWords } from './move-text.ts';
import { trainersIn } from './trainers.ts';
import { chooser } from './turn.ts';
import type { TeamView } from './types.ts';

/** With both teams in full view. */
export function view(state: TeamState): TeamView {
  const { turn, pending, result } = state;
  return {
    turn,
    trainers: bothSides((side) => inPlainWords(trainersIn(state)[side])),
    chooser: result ? null : chooser(state),
    firstHasChosen: pending !== null,
    unseen: [null, null],
    own: null,
  };
}
