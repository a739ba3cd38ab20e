import { describe, expect, it } from 'vitest';
import { mean } from '../../core/numbers.ts';
import { scoreOf } from '../../core/seats.ts';
import { ignoreProgress } from '../../core/task.ts';
import { readCsv, samplingError } from '../../core/testing.ts';
import { matchChance, roundGame } from './chances.ts';
import { fairHealth } from './fair.ts';
import { tactics } from './game.ts';
import { SolvedDuel, tacticsOdds } from './solver.ts';
import { STANCES } from './stances.ts';
import { atBest, optionsWith, playMatch } from './testing.ts';

const fighter = (hp: number, hit: number, die: number) => ({ hp, hit, die });

describe('tacticsOdds', () => {
  it('matches every reference row, from either side', () => {
    const rows = readCsv(new URL('../fixtures/tactics.csv', import.meta.url));
    expect(rows).toHaveLength(6);
    for (const row of rows) {
      const a = fighter(row.a_hp, row.a_hit, row.a_die);
      const b = fighter(row.b_hp, row.b_hit, row.b_die);
      expect(tacticsOdds(a, b)).toEqual({ chance: expect.closeTo(row.chance, 9) });
      expect(tacticsOdds(b, a)).toEqual({ chance: expect.closeTo(1 - row.chance, 9) });
    }
  });

  it('names an argument that is out of range', () => {
    expect(() => tacticsOdds(fighter(61, 12, 6), fighter(14, 12, 6))).toThrow(/^a .*hp.*1 to 60/);
    expect(() => tacticsOdds(fighter(14, 12, 6), fighter(14, 0, 6))).toThrow(RangeError);
  });

  it.each([
    [fighter(16, 20, 2), fighter(16, 20, 2)],
    [fighter(16, 20, 100), fighter(16, 1, 2)],
    [fighter(16, 1, 3), fighter(16, 19, 12)],
  ])('gives every position of %j and %j a value that neither side can better', (a, b) => {
    const solved = new SolvedDuel([a, b]);
    let worst = 0;
    for (let hp = 0; hp < a.hp * b.hp; hp++) {
      for (const last of [null, ...STANCES.flatMap((own) => STANCES.map((other) => [own, other]))]) {
        const position = { fighters: [a, b], bestOf: 1, wins: [0, 0], hp: [1 + (hp % 16), 1 + (hp >> 4)], last };
        const { chances } = roundGame(position, ignoreProgress);
        const value = solved.chance(position.hp, last);
        worst = Math.max(
          worst,
          Math.abs(Math.max(...chances[0]) - value),
          Math.abs(1 - Math.max(...chances[1]) - value),
        );
      }
    }
    expect(worst).toBeLessThan(1e-9);
  });

  it.each([1, 3])('agrees with best play through the real rules, in a best of %d', (bestOf) => {
    const fighters = [fighter(6, 8, 4), fighter(4, 13, 8)].map((each, side) => ({ ...each, name: `P${side}` }));
    const options = optionsWith({ fighters, opponent: 'perfect', bestOf });
    const matches = Array.from({ length: 2000 }, (_, seed) => playMatch(options, atBest, seed));
    const chance = matchChance(matches[0][0].state, ignoreProgress);
    const score = mean(matches.map((steps) => scoreOf(tactics.outcome(steps.at(-1)!.state)!, 0)));
    expect(Math.abs(score - chance)).toBeLessThan(samplingError(chance, matches.length));
  });
});

describe('making it fair', () => {
  it('evens two fighters, and leaves an even pair alone', () => {
    const a = fighter(30, 6, 12);
    const b = fighter(14, 12, 6);
    const { hp, isFair } = fairHealth([a, b], ignoreProgress);
    expect(isFair).toBe(true);
    const even = [a, b].map((each, side) => ({ ...each, hp: hp[side] }));
    expect(Math.abs(tacticsOdds(even[0], even[1]).chance - 0.5)).toBeLessThanOrEqual(0.01);
    expect(fairHealth(even, ignoreProgress).hp).toEqual(hp);
  });

  it('gives health to the weaker fighter sooner than take it from the stronger', () => {
    const { hp } = fairHealth([fighter(14, 8, 10), fighter(14, 12, 6)], ignoreProgress);
    expect(hp[0]).toBeGreaterThanOrEqual(13);
    expect(hp[1]).toBeGreaterThan(20);
  });

  it('says so when no health is enough', () => {
    const pair = [fighter(14, 1, 100), fighter(14, 20, 2)];
    expect(fairHealth(pair, ignoreProgress)).toEqual({ hp: [1, 60], isFair: false });
  });
});
