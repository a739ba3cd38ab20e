import type { Dice } from '../../../core/dice.ts';
import { Refusal } from '../../../core/result.ts';
import type { Progress } from '../../../core/task.ts';
import { weighChoices } from '../computer/expert.ts';
import type { TeamState } from '../model.ts';
import { calibrate } from '../search/calibration.ts';
import { chooser } from '../turn.ts';
import type { TeamHint } from './model.ts';
import { labelOf } from './rounds.ts';

/** Expert's view of each choice, from no more than the side that is to choose can see. */
export function hintFor(state: TeamState, dice: Dice, progress: Progress): TeamHint {
  const side = chooser(state);
  // Its choices would give a hidden team away.
  if (state.camps[side].player !== 'person') throw new Refusal('no-hint', "Hints are for a person's turn.");
  const { chances, shares } = weighChoices(state, side, dice, progress);
  const choices = state.camps[side].choices.map((action, index) => ({
    action,
    label: labelOf(state, side, action),
    chance: calibrate(chances[index]),
    share: shares[index],
  }));
  return { choices, guessed: state.seen !== null };
}
