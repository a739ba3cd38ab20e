import type { Judge } from '../core/game.ts';
import type { Choice, Explanation } from '../core/review-model.ts';
import { listOf } from '../core/words.ts';
import { advise } from './coach.ts';
import type { PigAction, PigState } from './model.ts';
import { seatsInPlay, standingOf } from './rules.ts';
import type { Solution } from './solver/solution.ts';
import type { PigTypes } from './types.ts';

/** Chances are the mover's. */
export function choicesAt(solution: Solution, state: PigState): Choice<PigAction>[] {
  const turn = solution.turn(standingOf(state));
  return [
    { action: { type: 'roll' }, label: 'Roll', chance: turn.ifRoll(state.turnTotal) },
    { action: { type: 'hold' }, label: 'Hold', chance: turn.ifHold(state.turnTotal) },
  ];
}

function positionOf(state: PigState): string {
  const { round, players, scores, mover, turnTotal } = state;
  const others = seatsInPlay(state)
    .filter((seat) => seat !== mover)
    .map((seat, index) => `${players[seat].name} ${index === 0 ? 'had ' : ''}${scores[seat]}`);
  return `Round ${round}: ${players[mover].name} had ${scores[mover]} banked and ${turnTotal} in this turn; ${listOf(others)}`;
}

/** Of whichever choice is the worse one here. */
export function explainWith(solution: Solution, state: PigState): Explanation {
  const { best, instead, reason } = advise(solution, standingOf(state));
  const words =
    best === 'roll'
      ? { habit: 'stopped too early', did: `held at ${state.turnTotal}` }
      : { habit: 'rolled on too long', did: `rolled on at ${state.turnTotal}` };
  return { ...words, instead, reason, position: positionOf(state) };
}

/** For two players. */
export function judgeWith(solution: Solution): Judge<PigTypes> {
  const firstSides = ({ mover }: PigState, movers: number): number => (mover === 0 ? movers : 1 - movers);
  return {
    exact: true,
    grades: true,
    chance: (state) => firstSides(state, solution.turn(standingOf(state)).ifBest(state.turnTotal)),
    decision(state) {
      if (state.turnTotal === 0) return null;
      return {
        side: state.mover === 0 ? 0 : 1,
        choices: choicesAt(solution, state).map((choice) => ({ ...choice, chance: firstSides(state, choice.chance) })),
      };
    },
    explain: (state) => explainWith(solution, state),
  };
}
