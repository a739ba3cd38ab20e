import { requireInteger, requireValid } from '../core/validate.ts';
import { settingsSchema } from './model.ts';
import { Solution } from './solver/solution.ts';

/** Chances are the mover's, with best play by both from then on. */
export interface PigSolution {
  winIfRoll(score: number, opponent: number, turnTotal: number): number;
  /** Needs a turn total of at least 1; gives 1 once score and turn total reach the goal. */
  winIfHold(score: number, opponent: number, turnTotal: number): number;
}

/** Best play for 1 to 6 dice and a goal of 10 to 200. */
export function solvePig(options: { dice: number; goal: number }): PigSolution {
  const solution = new Solution(requireValid('options', settingsSchema, options));
  const checked =
    (question: 'ifRoll' | 'ifHold', lowestTurnTotal: number) =>
    (score: number, opponent: number, turnTotal: number): number => {
      requireInteger('score', score, 0, solution.goal - 1);
      requireInteger('opponent', opponent, 0, solution.goal - 1);
      requireInteger('turnTotal', turnTotal, lowestTurnTotal, Number.MAX_SAFE_INTEGER);
      return solution.turn({ score, opponents: [opponent] })[question](turnTotal);
    };
  return { winIfRoll: checked('ifRoll', 0), winIfHold: checked('ifHold', 1) };
}
