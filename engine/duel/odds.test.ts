import { describe, expect, it } from 'vitest';
import { seededDice } from '../core/dice.ts';
import { winnerOf } from '../core/seats.ts';
import { ignoreProgress } from '../core/task.ts';
import { playOut, readCsv, samplingError } from '../core/testing.ts';
import { analysis } from './analysis.ts';
import { duel } from './game.ts';
import type { DuelOptions, Fighter } from './model.ts';
import { duelOdds } from './odds.ts';
import { isOver, playRound, setup } from './rules.ts';

const fighter = (hp: number, hit: number, die: number): Fighter => ({ hp, hit, die });
const between = (a: Fighter, b: Fighter): DuelOptions => ({
  fighters: [
    { ...a, name: 'Ada' },
    { ...b, name: 'Bo' },
  ],
});
const PAIRS = [
  [fighter(10, 12, 6), fighter(10, 12, 6)],
  [fighter(3, 1, 20), fighter(8, 4, 4)],
  [fighter(60, 17, 100), fighter(90, 5, 12)],
];

describe('duelOdds', () => {
  it('matches every reference row', () => {
    const rows = readCsv(new URL('fixtures/odds.csv', import.meta.url));
    expect(rows).toHaveLength(142);
    for (const row of rows) {
      expect(duelOdds(fighter(row.hp_a, row.hit_a, row.die_a), fighter(row.hp_b, row.hit_b, row.die_b))).toEqual({
        aWins: expect.closeTo(row.a_wins, 9),
        bWins: expect.closeTo(row.b_wins, 9),
        bothFall: expect.closeTo(row.both_fall, 9),
        rounds: expect.closeTo(row.rounds, 9),
      });
    }
  });

  it.each(PAIRS)('agrees with duels of %j and %j through the real rules', (a, b) => {
    const runs = 30_000;
    const dice = seededDice(a.hp);
    const ends = Array.from({ length: runs }, () => {
      let { state } = setup(between(a, b));
      while (!isOver(state)) state = playRound(state, dice).state;
      return state;
    });
    const { aWins, bWins, bothFall, rounds } = duelOdds(a, b);
    for (const [winner, chance] of [
      [0, aWins],
      [1, bWins],
      [null, bothFall],
    ] as const) {
      const rate = ends.filter((state) => winnerOf(duel.outcome(state)!) === winner).length / runs;
      expect(Math.abs(rate - chance)).toBeLessThan(samplingError(chance, runs));
    }
    expect(ends.reduce((sum, { round }) => sum + round, 0) / runs / rounds).toBeCloseTo(1, 1.5);
  });

  it('stays within 0 and 1, sums to 1 and is symmetric at the limits', () => {
    const extremes = [fighter(500, 20, 2), fighter(500, 1, 100), fighter(1, 20, 100), fighter(500, 1, 2)];
    for (const [a, b] of extremes.flatMap((a) => extremes.map((b) => [a, b]))) {
      const { aWins, bWins, bothFall } = duelOdds(a, b);
      expect(Math.min(aWins, bWins, bothFall)).toBeGreaterThanOrEqual(0);
      expect(aWins + bWins + bothFall).toBeCloseTo(1, 10);
      expect(duelOdds(b, a).bWins).toBeCloseTo(aWins, 10);
    }
  });

  it('names an argument that is out of range', () => {
    expect(() => duelOdds(fighter(0, 12, 6), fighter(10, 12, 6))).toThrow(RangeError);
    expect(() => duelOdds(fighter(10, 12, 6), fighter(10, 12, 101))).toThrow(/^b .*die/);
  });
});

describe('the judge', () => {
  it.each(PAIRS)('follows a duel of %j and %j to its end, a draw counting half', async (a, b) => {
    for (let seed = 0; seed < 12; seed++) {
      const states = playOut(duel, between(a, b), seed).map(({ state }) => state);
      const judge = await analysis.judge!(states[0], ignoreProgress);
      const end = states.pop()!;
      for (const state of states) {
        const { aWins, bothFall } = duelOdds({ ...a, hp: state.hp[0] }, { ...b, hp: state.hp[1] });
        expect(judge.chance(state, ignoreProgress)).toBeCloseTo(aWins + bothFall / 2, 11);
      }
      expect(judge.chance(end, ignoreProgress)).toBe(1 - (winnerOf(duel.outcome(end)!) ?? 0.5));
    }
  });
});
