import type { Judge } from '../core/game.ts';
import type { PigState } from './model.ts';
import { standingOf } from './rules.ts';
import type { Solution } from './solver/solution.ts';
import type { PigTypes } from './types.ts';

export function judgeWith(solution: Solution): Judge<PigTypes> {
  function firstSides(state: PigState, question: 'winIfRoll' | 'winIfHold' | 'winIfBest'): number {
    const { score, opponent, turnTotal } = standingOf(state);
    const movers = solution[question](score, opponent, turnTotal);
    return state.mover === 0 ? movers : 1 - movers;
  }

  return {
    exact: true,
    grades: true,
    chance: (state) => firstSides(state, 'winIfBest'),
    decision(state) {
      if (state.turnTotal === 0) return null;
      return {
        side: state.mover,
        choices: [
          { action: { type: 'roll' }, label: 'Roll', chance: firstSides(state, 'winIfRoll') },
          { action: { type: 'hold' }, label: 'Hold', chance: firstSides(state, 'winIfHold') },
        ],
      };
    },
  };
}
