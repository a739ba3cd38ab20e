// How someone plays, as the chance that they hold at each turn total.
import { bestBy, sumBy } from '../../core/numbers.ts';
import { holdsAt } from '../levels.ts';
import type { PigPlayer, Standing } from '../model.ts';
import type { Solution } from '../solver/solution.ts';
import type { PastChoice } from './model.ts';

/** About one match. */
export const FEWEST_CHOICES = 15;

/** Given where a turn starts, the chance of holding at each turn total that does not yet win. */
export type Habit = (score: number, opponent: number) => (turnTotal: number) => number;

/** The turn total from which a player's holds are measured. */
type Yardstick = (score: number, opponent: number) => number;

function bestHolds(solution: Solution): Yardstick {
  const { goal } = solution;
  const known = new Uint16Array(goal * goal);
  return (score, opponent) =>
    (known[score * goal + opponent] ||= solution.turn({ score, opponents: [opponent] }).nextHold());
}

export function habitOfLevel(solution: Solution, dice: number, level: Exclude<PigPlayer, 'person'>): Habit {
  const { goal } = solution;
  const target: Yardstick =
    level === 'perfect'
      ? bestHolds(solution)
      : (score, opponent) => holdsAt(level, { dice, goal, score, opponents: [opponent], turnTotal: 0 });
  return (score, opponent) => {
    const holds = target(score, opponent);
    return (turnTotal) => Number(turnTotal >= holds);
  };
}

interface Run {
  from: number;
  holds: number;
  count: number;
}

/** The rising curve that fits best (isotonic regression): runs of totals are pooled until each holds more often than the last. */
function risingRuns(marks: { past: number; held: boolean }[]): Run[] {
  const runs: Run[] = [];
  for (const { past, held } of marks.toSorted((a, b) => a.past - b.past || Number(b.held) - Number(a.held))) {
    const run = { from: past, holds: Number(held), count: 1 };
    for (let last = runs.at(-1); last && last.holds * run.count >= run.holds * last.count; last = runs.at(-1)) {
      runs.pop();
      Object.assign(run, { from: last.from, holds: run.holds + last.holds, count: run.count + last.count });
    }
    runs.push(run);
  }
  return runs;
}

/** The scores that leave as much to make in a game to `goal`. */
function scoresAt(goal: number, standing: Standing): [number, number] {
  const moved = (score: number): number => Math.max(0, score + goal - standing.goal);
  return [moved(standing.score), moved(Math.max(...standing.opponents))];
}

/** Some hold at a fixed total, and others watch the scores as best play does. It takes whichever explains more. */
export function habitOfChoices(solution: Solution, choices: PastChoice[]): Habit {
  const open = choices.filter(({ standing }) => standing.score + standing.turnTotal < standing.goal);
  const fits = [(): number => 0, bestHolds(solution)].map((yardstick: Yardstick) => ({
    yardstick,
    runs: risingRuns(
      open.map(({ standing, held }) => ({
        past: standing.turnTotal - yardstick(...scoresAt(solution.goal, standing)),
        held,
      })),
    ),
  }));
  const error = ({ holds, count }: Run): number => (holds * (count - holds)) / count;
  const { yardstick, runs } = bestBy(fits, (fit) => -sumBy(fit.runs, error));
  return (score, opponent) => {
    const origin = yardstick(score, opponent);
    return (turnTotal) => {
      const run = runs.findLast(({ from }) => from <= turnTotal - origin);
      return run ? run.holds / run.count : 0;
    };
  };
}
