import type { PigAction, Standing } from './model.ts';
import type { Solution } from './solver/solution.ts';

/** Chances are the mover's. */
export interface Advice {
  best: PigAction['type'];
  winIfRoll: number;
  /** Null before the turn's first roll. */
  winIfHold: number | null;
  why: string;
}

/** A gap in the chance of winning that is too small to be worth explaining. */
const CLOSE = 0.001;

function explain(solution: Solution, { dice, goal, score, opponent, turnTotal }: Standing, holds: boolean): string {
  if (turnTotal === 0) {
    const target = solution.firstHold(score, opponent);
    if (score + target >= goal) return `From here best play keeps rolling for all ${goal - score} that you need.`;
    return target === solution.odds.lowest
      ? 'From here best play can hold after one roll.'
      : `From here best play rolls until the turn total is at least ${target}.`;
  }
  if (score + turnTotal >= goal) return 'Holding reaches the goal and wins the game.';

  const gap = solution.winIfRoll(score, opponent, turnTotal) - solution.winIfHold(score, opponent, turnTotal);
  if (Math.abs(gap) < CLOSE) return `It is almost a toss-up, with ${holds ? 'holding' : 'rolling'} just ahead.`;

  const { risk, wipeShare } = solution.odds;
  const danger = `a ${Math.round(100 * risk)}% chance of a 1`;
  // A die that shows no 1 averages 4.
  const rollGainsPoints = (1 - risk) * 4 * dice > risk * (turnTotal + wipeShare * score);
  const lead = score + turnTotal - opponent;
  const needed = goal - score - turnTotal;
  if (holds) {
    return rollGainsPoints && lead > 0
      ? `Banking puts you ${lead} ahead, so safety is worth more than extra points.`
      : `${turnTotal} points are too many to stake on ${danger}.`;
  }
  if (rollGainsPoints) return `With only ${turnTotal} at stake, another roll is worth ${danger}.`;
  if (needed <= goal - opponent && needed <= 6 * dice + 12) {
    return `You need only ${needed} more, so try to finish before your opponent rolls again.`;
  }
  if (lead < 0) return `Holding would leave you ${-lead} behind, so you need the extra risk.`;
  return goal - opponent <= 35
    ? `Your opponent needs only ${goal - opponent}, so you may not get another turn.`
    : `A few more points could save you a whole turn, which is worth ${danger}.`;
}

export function advise(solution: Solution, standing: Standing): Advice {
  const { score, opponent, turnTotal } = standing;
  const holds = solution.shouldHold(score, opponent, turnTotal);
  return {
    best: holds ? 'hold' : 'roll',
    winIfRoll: solution.winIfRoll(score, opponent, turnTotal),
    winIfHold: turnTotal === 0 ? null : solution.winIfHold(score, opponent, turnTotal),
    why: explain(solution, standing, holds),
  };
}
