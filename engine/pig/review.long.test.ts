import { expect, it } from 'vitest';
import { readCsv } from '../core/testing.ts';
import { reviewPig } from '../index.ts';

type Move = number[] | 'hold';

/** Throws without a 1 that add up to `total`, if there are any. */
function throwsFor(total: number, dice: number): Move[] | null {
  const faces = Array<number>(Math.ceil(total / (6 * dice)) * dice).fill(2);
  if (2 * faces.length > total) return null;
  for (let left = total - 2 * faces.length, index = 0; left > 0; left--, index++) faces[index % faces.length]++;
  return Array.from({ length: faces.length / dice }, (_, index) => faces.slice(index * dice, (index + 1) * dice));
}

function bank(score: number, dice: number): Move[] | null {
  const throws = throwsFor(score, dice);
  return score === 0 ? [[1, ...Array(dice - 1).fill(2)]] : throws && [...throws, 'hold'];
}

it('charges each choice what the reference chances say it costs', () => {
  const rows = readCsv(new URL('fixtures/chances.csv', import.meta.url)).filter(
    (row, index) => row.turn_total > 0 && index % 11 === 0,
  );
  let checked = 0;
  for (const { dice, goal, score, opponent, turn_total, win_if_roll, win_if_hold } of rows) {
    const parts = [bank(score, dice), bank(opponent, dice), throwsFor(turn_total, dice)];
    if (parts.includes(null)) continue;
    const lead = parts.flat() as Move[];
    const costWith = (...more: Move[]) => reviewPig({ dice, goal, steps: [...lead, ...more] }).players[0].cost;
    const worse: Move = win_if_roll > win_if_hold ? 'hold' : Array(dice).fill(3);
    expect(costWith(worse) - costWith()).toBeCloseTo(Math.abs(win_if_roll - win_if_hold), 8);
    checked++;
  }
  expect(checked).toBeGreaterThan(15);
});
