import type { Action } from '../../../../engine/pet/rows.ts';
import type { Pose } from '../art/faces.ts';

const POSES: Record<Action, Pose> = {
  eat: 'eating',
  beg: 'hungry',
  play: 'playing',
  mope: 'bored',
  sleep: 'sleeping',
  wave: 'waiting',
};

/** The workshop's states have any names, so the look goes by what the pet does. */
export function poseOfAction(action: Action | null, toy: boolean): Pose {
  if (!action) return 'puzzled';
  return action === 'beg' && toy ? 'refusing' : POSES[action];
}
