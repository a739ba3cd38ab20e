import type { PigView } from '../../../engine/pig/types.ts';
import { moveShown } from './apply.ts';
import type { Mood } from './art/pig.ts';

/** The turn totals from which a pig sweats. They are the same whatever the score, so that they are no advice. */
export const NERVES = { uneasy: 10, scared: 18 };

export function moodOf(view: PigView, side: number): Mood {
  const last = moveShown(view);
  if (view.players[side].hasLeft) return 'sad';
  if (last?.side !== side) return 'calm';
  if (last.type === 'hold') return 'glad';
  if (last.type !== 'roll') return 'fainted';
  return last.turnTotal >= NERVES.scared ? 'scared' : last.turnTotal >= NERVES.uneasy ? 'uneasy' : 'running';
}
