import type { Judge } from '../core/game.ts';
import { advise } from './coach.ts';
import type { PigState } from './model.ts';
import { standingOf } from './rules.ts';
import type { Solution } from './solver/solution.ts';
import type { PigTypes } from './types.ts';

/** For two players. */
export function judgeWith(solution: Solution): Judge<PigTypes> {
  function firstSides(state: PigState, question: 'ifRoll' | 'ifHold' | 'ifBest'): number {
    const movers = solution.turn(standingOf(state))[question](state.turnTotal);
    return state.mover === 0 ? movers : 1 - movers;
  }

  return {
    exact: true,
    grades: true,
    chance: (state) => firstSides(state, 'ifBest'),
    decision(state) {
      if (state.turnTotal === 0) return null;
      return {
        side: state.mover === 0 ? 0 : 1,
        choices: [
          { action: { type: 'roll' }, label: 'Roll', chance: firstSides(state, 'ifRoll') },
          { action: { type: 'hold' }, label: 'Hold', chance: firstSides(state, 'ifHold') },
        ],
      };
    },
    reason: (state) => advise(solution, standingOf(state)).why,
  };
}
