// Rows that can never apply, and situations that no row covers.
import { listOf } from '../../core/words.ts';
import { APPETITE } from '../machine.ts';
import { FULL } from '../pet.ts';
import { describeCondition } from '../row-words.ts';
import { firstApplying, holds, type Condition, type Machine, type Situation } from '../rows.ts';
import type { Visit } from './explore.ts';

/** The most nutrition that a row can see. */
const HIGHEST = FULL - APPETITE;

export interface Gap {
  when: Condition;
  text: string;
}

/** Why a row can never apply, or null if it can. */
export function whyNever({ rows }: Machine, visits: Visit[], index: number): string | null {
  const { when } = rows[index];
  const winners = new Set(visits.filter(({ situation }) => holds(when, situation)).map(({ row }) => row));
  if (winners.has(index)) return null;
  if (winners.size > 0) {
    const numbers = listOf([...winners].sort((a, b) => a - b).map((row) => `${row + 1}`));
    return winners.size > 1
      ? `Whenever it holds, one of rows ${numbers} comes first.`
      : `Whenever it holds, row ${numbers} comes first.`;
  }
  if ((when.atLeast ?? 0) > HIGHEST)
    return `A tick takes ${APPETITE} nutrition first, so a row sees ${HIGHEST} at most.`;
  if (!visits.some(({ situation }) => holds({ from: when.from }, situation)))
    return `The pet never becomes ${when.from}.`;
  return 'Nothing that a player does can make its condition hold.';
}

function situationsIn(states: string[]): Situation[] {
  const levels = [...Array(HIGHEST + 1).keys()];
  return states.flatMap((from) =>
    [false, true].flatMap((food) =>
      [false, true].flatMap((toy) => levels.map((nutrition) => ({ from, nutrition, food, toy }))),
    ),
  );
}

/** The widest condition round an uncovered situation that takes in none of the `covered`. */
function widen({ from, nutrition, food, toy }: Situation, covered: Situation[]): Condition {
  const levels = covered.filter((other) => holds({ from, food, toy }, other)).map((other) => other.nutrition);
  const lower = levels.findLast((level) => level < nutrition);
  const below = levels.find((level) => level > nutrition);
  let when: Condition = { from, food, toy, atLeast: lower === undefined ? undefined : lower + 1, below };
  for (const part of ['from', 'toy', 'food'] as const) {
    const wider = { ...when, [part]: undefined };
    if (!covered.some((other) => holds(wider, other))) when = wider;
  }
  return when;
}

/** Between them, they hold every uncovered situation that a player can bring about. The soonest comes first. */
export function findGaps({ rows }: Machine, visits: Visit[]): Gap[] {
  const states = [...new Set(visits.map(({ situation }) => situation.from))];
  const covered = situationsIn(states).filter((situation) => firstApplying(rows, situation) >= 0);
  const gaps: Condition[] = [];
  for (const { row, situation } of visits) {
    if (row < 0 && !gaps.some((when) => holds(when, situation))) gaps.push(widen(situation, covered));
  }
  return gaps.map((when) => ({
    when,
    text: covered.length === 0 ? 'No row ever applies.' : `No row applies when ${describeCondition(when)}.`,
  }));
}
