import { describe, expect, it } from 'vitest';
import { readCsv } from '../core/testing.ts';
import { solvePig } from './solve.ts';
import { Solution } from './solver/solution.ts';
import { worstMismatch } from './testing.ts';

describe('solvePig', () => {
  it('matches every reference chance', () => {
    const rows = readCsv(new URL('fixtures/chances.csv', import.meta.url));
    const solutions: Record<string, ReturnType<typeof solvePig>> = {};
    expect(rows).toHaveLength(452);
    for (const { dice, goal, score, opponent, turn_total, win_if_roll, win_if_hold } of rows) {
      const { winIfRoll, winIfHold } = (solutions[`${dice} ${goal}`] ??= solvePig({ dice, goal }));
      expect(winIfRoll(score, opponent, turn_total)).toBeCloseTo(win_if_roll, 9);
      if (turn_total > 0) expect(winIfHold(score, opponent, turn_total)).toBeCloseTo(win_if_hold, 9);
    }
  });

  it.each([10, 11, 37].flatMap((goal) => [1, 2, 3, 4, 5, 6].map((dice) => ({ dice, goal }))))(
    'values a hold as the opponent values the next turn, with $dice dice to $goal',
    (settings) => expect(worstMismatch(settings)).toBeLessThan(1e-10),
  );

  it('is not a threshold at 41 against 49', () => {
    const solution = new Solution({ dice: 1, goal: 100 });
    const holds = [21, 22, 23, 24, 25, 26, 27, 28, 29].filter((total) =>
      solution.turn({ score: 41, opponents: [49] }).shouldHold(total),
    );
    expect(holds).toEqual([22, 23, 24, 25, 26, 28, 29]);
  });

  it('gives 1 for a hold that reaches the goal, and less for rolling on', () => {
    const { winIfRoll, winIfHold } = solvePig({ dice: 2, goal: 20 });
    expect([winIfHold(15, 19, 5), winIfHold(15, 19, 500)]).toEqual([1, 1]);
    expect(winIfRoll(15, 19, 500)).toBeLessThan(1);
    expect(winIfRoll(15, 19, 500)).toBe(winIfRoll(15, 19, 5));
  });

  it('names an argument that is out of range', () => {
    const { winIfRoll, winIfHold } = solvePig({ dice: 1, goal: 10 });
    const calls = {
      dice: () => solvePig({ dice: 0, goal: 100 }),
      goal: () => solvePig({ dice: 1, goal: 10.5 }),
      score: () => winIfRoll(10, 0, 0),
      opponent: () => winIfRoll(0, NaN, 0),
      turnTotal: () => winIfHold(0, 0, 0),
    };
    for (const [name, call] of Object.entries(calls)) {
      expect(call).toThrow(RangeError);
      expect(call).toThrow(name);
    }
  });

  it.each([1, 2])('reports progress that only rises, and stops when that throws, with %i dice', (dice) => {
    const shares: number[] = [];
    const cancelMidway = (share: number) => {
      shares.push(share);
      if (share > 0.5) throw new Error('cancelled');
    };
    expect(() => new Solution({ dice, goal: 100 }, cancelMidway)).toThrow('cancelled');
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  });
});
