import { ignoreProgress, type Progress } from '../../core/task.ts';
import type { PigSettings } from '../model.ts';
import { solveStarts } from './starts.ts';
import { throwOdds, type ThrowOdds } from './throw.ts';
import { TurnChances } from './turn-chances.ts';

/** Best play for one choice of dice and goal. Only turn starts are kept; a turn is worked out when it is asked about. */
export class Solution {
  readonly goal: number;
  private readonly odds: ThrowOdds;
  private readonly starts: Float64Array;
  private latest?: { key: string; turn: TurnChances };

  constructor({ dice, goal }: PigSettings, progress: Progress = ignoreProgress) {
    this.goal = goal;
    this.odds = throwOdds(dice);
    this.starts = solveStarts(this.odds, goal, progress);
  }

  /** Exact against one opponent, and an estimate against more. */
  turn({ score, opponents }: { score: number; opponents: number[] }): TurnChances {
    const key = `${score} ${opponents.join()}`;
    if (this.latest?.key !== key) {
      const turn = new TurnChances(this.odds, this.goal, score, (reached) => this.afterTurn(reached, opponents));
      this.latest = { key, turn };
    }
    return this.latest.turn;
  }

  /** Each opponent's odds of winning a game for two from here, moving first, are added up against the mover. */
  private afterTurn(score: number, opponents: number[]): number {
    let against = 0;
    for (const opponent of opponents) {
      const theirs = this.starts[opponent * this.goal + score];
      against += theirs / (1 - theirs);
    }
    return 1 / (1 + against);
  }
}
