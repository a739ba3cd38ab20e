import type { Dice } from '../../../core/dice.ts';
import type { Played } from '../../../core/game.ts';
import type { Pair, Side } from '../../../core/sides.ts';
import type { TeamAction, TeamEvent, TeamState, Trainer } from '../model.ts';
import { chooser } from '../turn.ts';
import type { TeamTypes } from '../types.ts';

/** For a battle whose teams are partly guessed. */
export interface Guessing {
  isGuess(side: Side, action: TeamAction): boolean;
  hasGuesses(side: Side): boolean;
  /** The same position with another guess at that side's team. Each sure choice keeps its index. */
  guessAgain(side: Side, dice: Dice): TeamState;
}

export interface PlayedRound {
  from: number;
  to: number;
  /** Before either side chose. */
  state: TeamState;
  /**
   * Null for a side that had nothing to decide. `revision` is where the choice was made. With `isUnseen`, all that is
   * known is that it was some move.
   */
  made: Pair<{ action: TeamAction; revision: number; isUnseen?: boolean } | null>;
  events: TeamEvent[];
  guessing?: Guessing;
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

export function labelOf({ offers, team, active }: Trainer, action: TeamAction): string {
  if (action.type === 'move') return offers[action.slot].name;
  return `${team[active].hp > 0 ? 'Switch to' : 'Send in'} ${team[action.to].name}`;
}
