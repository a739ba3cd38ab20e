import type { Dice } from '../../../core/dice.ts';
import type { Progress } from '../../../core/task.ts';
import type { TeamAction, TeamState } from '../model.ts';
import { restore } from '../sim/battle.ts';
import { snapshotIn } from '../sim/rules.ts';
import { chooser } from '../turn.ts';
import { searchChoice } from './hard.ts';
import { hardestHit } from './normal.ts';

/** Normal's or Hard's choice. Both get only the snapshot, which holds neither the dice nor the pending choice. */
export function computerChoice(state: TeamState, dice: Dice, progress: Progress): TeamAction {
  const side = chooser(state);
  const snapshot = snapshotIn(state);
  if (state.camps[side].player === 'hard') return searchChoice(snapshot, side, dice, progress);
  return hardestHit(restore(snapshot).sides[side]);
}
