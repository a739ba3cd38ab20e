// The chances in a game for two between players who keep to their habits.
import type { Progress } from '../../core/task.ts';
import type { ThrowOdds } from '../solver/throw.ts';
import type { Habit } from './habit.ts';

/** Far finer than one point of head start. */
const TOLERANCE = 1e-4;

interface TurnEnds {
  /** By turn total, the chance of banking it without winning. */
  banks: Float32Array;
  wins: number;
  busts: number;
}

/** By the player's own score times the goal, plus the opponent's. */
export type Racer = TurnEnds[];

function turnEnds({ bySum, lowest, highest, risk }: ThrowOdds, needed: number, holds: ReturnType<Habit>): TurnEnds {
  const reached = new Float64Array(needed + highest);
  const banks = new Float32Array(needed);
  let busts = 0;
  let lastBank = 0;
  reached[0] = 1;
  for (let total = 0; total < needed; total++) {
    if (reached[total] === 0) continue;
    const share = total === 0 ? 0 : holds(total);
    const rolls = reached[total] * (1 - share);
    banks[total] = reached[total] * share;
    if (share > 0) lastBank = total;
    busts += rolls * risk;
    for (let sum = lowest; sum <= highest; sum++) reached[total + sum] += rolls * bySum[sum];
  }
  const wins = reached.subarray(needed).reduce((all, chance) => all + chance, 0);
  return { banks: banks.slice(0, lastBank + 1), wins, busts };
}

export function racerOf(odds: ThrowOdds, goal: number, habit: Habit): Racer {
  return Array.from({ length: goal * goal }, (_ends, at) => {
    const score = Math.floor(at / goal);
    return turnEnds(odds, goal - score, habit(score, at % goal));
  });
}

/** By the first racer's head start: their chance of winning, each starting half of the time. */
export function race({ wipeShare }: ThrowOdds, goal: number, racers: [Racer, Racer], progress: Progress): number[] {
  /** Each racer's chance at the start of their own turn. */
  const starts = racers.map(() => new Float64Array(goal * goal).fill(0.5));

  /** What a turn is worth, apart from a bust that keeps the score. */
  function withoutBust(side: number, score: number, opponent: number): number {
    const { banks, wins, busts } = racers[side][score * goal + opponent];
    const theirs = starts[1 - side];
    let value = wins + busts * wipeShare * (1 - theirs[opponent * goal]);
    for (let total = 1; total < banks.length; total++)
      value += banks[total] * (1 - theirs[opponent * goal + score + total]);
    return value;
  }

  function settle(score: number, opponent: number): void {
    const theirs = withoutBust(1, opponent, score);
    const myBust = racers[0][score * goal + opponent].busts * (1 - wipeShare);
    const theirBust = racers[1][opponent * goal + score].busts * (1 - wipeShare);
    const mine = (withoutBust(0, score, opponent) + myBust * (1 - theirs - theirBust)) / (1 - myBust * theirBust);
    starts[0][score * goal + opponent] = mine;
    starts[1][opponent * goal + score] = theirs + theirBust * (1 - mine);
  }

  // A wipe leads back to a score of 0, so the pass is repeated.
  for (let before = Infinity; Math.abs(starts[0][0] - before) > TOLERANCE;) {
    progress(0.5);
    before = starts[0][0];
    for (let score = goal - 1; score >= 0; score--)
      for (let opponent = goal - 1; opponent >= 0; opponent--) settle(score, opponent);
  }
  return Array.from({ length: goal }, (_chance, points) => (starts[0][points * goal] + 1 - starts[1][points]) / 2);
}
