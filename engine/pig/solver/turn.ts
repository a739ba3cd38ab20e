import type { ThrowOdds } from './throw.ts';

/** A turn's worth near one fallback: `value + slope * change`, exact while `|change| <= margin`. */
export interface TurnLine {
  value: number;
  slope: number;
  margin: number;
}

/**
 * Values one turn with best play, given its fallback: the mover's chance of winning once a 1 has shown.
 *
 * A position within the turn is named by its total, the banked score plus the turn total. Against one opponent's score,
 * turns from different scores differ in their fallback alone. So a hold found best in one turn is best in all with a
 * fallback no higher, and they need look no further than a run of such holds. That skips most of every turn.
 */
export class TurnSolver {
  /** By opponent's score, then total: the highest fallback at which holding is known to be best. */
  private readonly holdsUpTo: Float64Array;
  private readonly values: Float64Array;
  private readonly slopes: Float64Array;

  /** `starts` must be settled for every position that a hold can lead to. */
  constructor(
    private readonly odds: ThrowOdds,
    private readonly goal: number,
    private readonly starts: Float64Array,
  ) {
    this.holdsUpTo = new Float64Array(goal * goal);
    this.values = new Float64Array(goal + odds.highest).fill(1);
    this.slopes = new Float64Array(goal + odds.highest);
  }

  /** Must be called whenever settled entries of `starts` are about to change. */
  forget(): void {
    this.holdsUpTo.fill(-1);
  }

  /** Writes into `line`, since this runs some 100,000 times in a solve. */
  solve(score: number, opponent: number, fallback: number, line: TurnLine): void {
    const { goal, starts, holdsUpTo, values, slopes } = this;
    const { lowest, highest, bySum, risk } = this.odds;
    const row = opponent * goal;
    const first = score + lowest;

    let margin = 1;
    let highestOpen = first - 1;
    for (let total = first, reach = score + highest; total <= reach && total < goal; total++) {
      const room = holdsUpTo[row + total] - fallback;
      if (room < 0) {
        highestOpen = total;
        reach = total + highest;
      } else {
        values[total] = 1 - starts[row + total];
        slopes[total] = 0;
        if (room < margin) margin = room;
      }
    }

    for (let next = highestOpen; ; next--) {
      const isStart = next < first;
      if (!isStart && holdsUpTo[row + next] >= fallback) continue;
      const total = isStart ? score : next;
      let roll = risk * fallback;
      let slope = risk;
      for (let sum = lowest; sum <= highest; sum++) {
        roll += bySum[sum] * values[total + sum];
        slope += bySum[sum] * slopes[total + sum];
      }
      if (isStart) {
        line.value = roll;
        line.slope = slope;
        line.margin = margin;
        return;
      }
      const hold = 1 - starts[row + total];
      // No slope exceeds 1, so the better choice stays better until the fallback has moved by the whole gap.
      const gap = Math.abs(hold - roll);
      if (gap < margin) margin = gap;
      if (hold >= roll) holdsUpTo[row + total] = fallback + gap;
      values[total] = hold >= roll ? hold : roll;
      slopes[total] = hold >= roll ? 0 : slope;
    }
  }
}
