import type { Played } from '../../../core/game.ts';
import type { Pair, Side } from '../../../core/sides.ts';
import type { TeamAction, TeamEvent, TeamState } from '../model.ts';
import { chooser } from '../turn.ts';
import type { TeamTypes } from '../types.ts';

export interface PlayedRound {
  from: number;
  to: number;
  /** Before either side chose. */
  state: TeamState;
  /** Null for a side that had nothing to decide. `revision` is where the choice was made. */
  made: Pair<{ action: TeamAction; revision: number } | null>;
  events: TeamEvent[];
}

/** Joins the steps in which both sides chose. A choice that was never answered is left out. */
export function roundsOf(steps: Played<TeamTypes>[]): PlayedRound[] {
  const rounds: PlayedRound[] = [];
  let made: PlayedRound['made'] = [null, null];
  steps.forEach(({ action, state, events }, to) => {
    if (action === null) return;
    made[chooser(steps[to - 1].state)] = { action, revision: to - 1 };
    if (state.pending) return;
    const from = rounds.at(-1)?.to ?? 0;
    rounds.push({ from, to, state: steps[from].state, made, events });
    made = [null, null];
  });
  // A practice match may begin with the first side's choice already made.
  const { pending } = steps[0].state;
  if (pending && rounds.length > 0) rounds[0].made[0] = { action: pending, revision: 0 };
  return rounds;
}

export function labelOf({ camps }: TeamState, side: Side, action: TeamAction): string {
  const { offers, team, active } = camps[side];
  if (action.type === 'move') return offers[action.slot].name;
  return `${team[active].hp > 0 ? 'Switch to' : 'Send in'} ${team[action.to].name}`;
}
