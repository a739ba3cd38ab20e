import type { ThrowOdds } from './throw.ts';

/** The mover's chances within one turn, by turn total. */
export class TurnChances {
  /** By banked score plus turn total. Worked out at the first question about a roll. */
  private rolls?: Float64Array;

  /** `afterTurn` is the chance of winning once the turn has ended on a score below the goal. */
  constructor(
    readonly odds: ThrowOdds,
    private readonly goal: number,
    private readonly score: number,
    private readonly afterTurn: (score: number) => number,
  ) {}

  ifRoll(turnTotal: number): number {
    return (this.rolls ??= this.workOutRolls())[Math.min(this.score + turnTotal, this.goal)];
  }

  ifHold(turnTotal: number): number {
    return this.score + turnTotal >= this.goal ? 1 : this.afterTurn(this.score + turnTotal);
  }

  shouldHold(turnTotal: number): boolean {
    return turnTotal > 0 && this.ifHold(turnTotal) >= this.ifRoll(turnTotal);
  }

  ifBest(turnTotal: number): number {
    return this.shouldHold(turnTotal) ? this.ifHold(turnTotal) : this.ifRoll(turnTotal);
  }

  /** The lowest turn total that more throws can make from this one, and at which best play holds. */
  nextHold(turnTotal = 0): number {
    let next = turnTotal + this.odds.lowest;
    while (!this.shouldHold(next)) next++;
    return next;
  }

  private workOutRolls(): Float64Array {
    const { goal, score, afterTurn } = this;
    const { lowest, highest, bySum, risk, wipeShare } = this.odds;
    const fallback = (1 - wipeShare) * afterTurn(score) + wipeShare * afterTurn(0);
    const rolls = new Float64Array(goal + 1);
    const best = new Float64Array(goal + highest + 1).fill(1);
    for (let total = goal; total >= score; total--) {
      let roll = risk * fallback;
      for (let sum = lowest; sum <= highest; sum++) roll += bySum[sum] * best[total + sum];
      rolls[total] = roll;
      if (total < goal) best[total] = Math.max(roll, afterTurn(total));
    }
    return rolls;
  }
}
