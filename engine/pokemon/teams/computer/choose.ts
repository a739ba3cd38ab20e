import type { Dice } from '../../../core/dice.ts';
import type { Progress } from '../../../core/task.ts';
import type { TeamAction, TeamState } from '../model.ts';
import { restore } from '../sim/battle.ts';
import { trainersIn } from '../trainers.ts';
import { chooser } from '../turn.ts';
import { expertChoice } from './expert.ts';
import { snapshotSeenBy } from './guess.ts';
import { searchChoice } from './hard.ts';
import { hardestHit } from './normal.ts';

/** The choice of Normal, Hard or Expert. Each gets the battle only through `snapshotSeenBy`. */
export function computerChoice(state: TeamState, dice: Dice, progress: Progress): TeamAction {
  const side = chooser(state);
  const { player } = trainersIn(state)[side];
  if (player === 'expert') return expertChoice(state, side, dice, progress);
  const snapshot = snapshotSeenBy(state, side, dice);
  if (player === 'hard') return searchChoice(snapshot, side, dice, progress);
  return hardestHit(restore(snapshot).sides[side]);
}
