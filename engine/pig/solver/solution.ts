import { ignoreProgress, type Progress } from '../../core/task.ts';
import type { PigSettings } from '../model.ts';
import { solveStarts } from './starts.ts';
import { throwOdds, type ThrowOdds } from './throw.ts';

/** Best play for one choice of dice and goal. Only turn starts are kept; a turn is worked out when it is asked about. */
export class Solution {
  readonly goal: number;
  readonly odds: ThrowOdds;
  private readonly starts: Float64Array;
  /** The turn last asked about, by banked score plus turn total. */
  private readonly ifRoll: Float64Array;
  private readonly ifBest: Float64Array;
  private turn = -1;

  constructor({ dice, goal }: PigSettings, progress: Progress = ignoreProgress) {
    this.goal = goal;
    this.odds = throwOdds(dice);
    this.starts = solveStarts(this.odds, goal, progress);
    this.ifRoll = new Float64Array(goal + 1);
    this.ifBest = new Float64Array(goal + this.odds.highest + 1).fill(1);
  }

  winIfRoll(score: number, opponent: number, turnTotal: number): number {
    if (this.turn !== score * this.goal + opponent) this.workOutTurn(score, opponent);
    return this.ifRoll[Math.min(score + turnTotal, this.goal)];
  }

  winIfHold(score: number, opponent: number, turnTotal: number): number {
    return score + turnTotal >= this.goal ? 1 : 1 - this.starts[opponent * this.goal + score + turnTotal];
  }

  shouldHold(score: number, opponent: number, turnTotal: number): boolean {
    return turnTotal > 0 && this.winIfHold(score, opponent, turnTotal) >= this.winIfRoll(score, opponent, turnTotal);
  }

  winIfBest(score: number, opponent: number, turnTotal: number): number {
    const roll = this.winIfRoll(score, opponent, turnTotal);
    return turnTotal === 0 ? roll : Math.max(roll, this.winIfHold(score, opponent, turnTotal));
  }

  /** The lowest turn total that the dice can make and at which best play holds. */
  firstHold(score: number, opponent: number): number {
    let turnTotal = this.odds.lowest;
    while (!this.shouldHold(score, opponent, turnTotal)) turnTotal++;
    return turnTotal;
  }

  private workOutTurn(score: number, opponent: number): void {
    const { goal, starts, ifRoll, ifBest } = this;
    const { lowest, highest, bySum, risk, wipeShare } = this.odds;
    const row = opponent * goal;
    const fallback = (1 - wipeShare) * (1 - starts[row + score]) + wipeShare * (1 - starts[row]);
    for (let total = goal; total >= score; total--) {
      let roll = risk * fallback;
      for (let sum = lowest; sum <= highest; sum++) roll += bySum[sum] * ifBest[total + sum];
      ifRoll[total] = roll;
      if (total < goal) ifBest[total] = Math.max(roll, 1 - starts[row + total]);
    }
    this.turn = score * goal + opponent;
  }
}
