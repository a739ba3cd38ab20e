import { expect, it } from 'vitest';
import { pick, seededDice } from '../../core/dice.ts';
import { winnerOf } from '../../core/seats.ts';
import { ignoreProgress } from '../../core/task.ts';
import { playOut, samplingError } from '../../core/testing.ts';
import { createStarterParty } from '../create.ts';
import { party as game } from '../game.ts';
import { monstersIn, type Monster } from '../monsters/model.ts';
import { SHIPPED_MONSTERS } from '../monsters/shipped.ts';
import { LAST_ROUNDS, LIMITS } from '../tables.ts';
import { hero } from '../testing.ts';
import { AIMS, difficultyOf, type Aim } from './difficulty.ts';
import { chanceFrom, forecastEncounter } from './forecast.ts';
import { suggestEncounter } from './sizing.ts';

const WALL = { name: 'Wall', hp: LIMITS.number, die: 1, miss: 100, experience: LIMITS.number };

it("gives a monster with the goblin's numbers the goblin's forecast", () => {
  const options = { party: createStarterParty(1), runs: 5000, seed: 3 };
  const own = { name: 'Gremlin', hp: 10, die: 5, miss: 30, experience: 10 };
  expect(forecastEncounter({ ...options, enemies: Array(9).fill(own) })).toEqual(
    forecastEncounter({ ...options, enemies: Array(9).fill('goblin') }),
  );
  expect(() => forecastEncounter({ ...options, enemies: [{ ...own, miss: 101 }] })).toThrow(/enemies.*miss/);
});

it.each([1, 2, 3, 4, 5, 6, 7, 8])('agrees with battles played through the rules, for random monsters %i', (seed) => {
  const dice = seededDice(seed);
  const party = [hero({ experience: pick(dice, [0, 500]) }), ...createStarterParty(seed).slice(0, 2)];
  const line = Array.from({ length: 3 }, (): Monster => {
    const miss = pick(dice, [0, 15, 40, 99, 100]);
    const experience = pick(dice, [0, 7, 60, LIMITS.number]);
    const attack =
      seed % 2
        ? { die: dice.roll(20) }
        : { die: dice.roll(6), dice: dice.roll(3), bonus: dice.roll(9) - 6, attacks: dice.roll(3) };
    return { name: 'Thing', hp: dice.roll(40), ...attack, miss, experience };
  });
  const enemies = line.map((_monster, kind) => ({ kind: `${kind}`, count: 1 }));
  const runs = 1500;
  const options = { members: [], party, enemies, monsters: { ...line } };
  const ends = Array.from({ length: runs }, (_, run) => playOut(game, options, run).at(-1)!.state);
  const { winRate, fallRates, meanRounds } = forecastEncounter({ party, enemies: line, runs: 100_000, seed });
  const expectRate = (happened: (end: (typeof ends)[0]) => boolean, rate: number) =>
    expect(Math.abs(ends.filter(happened).length / runs - rate)).toBeLessThan(samplingError(rate, runs));
  expectRate((end) => winnerOf(game.outcome(end)!) === 0, winRate);
  fallRates.forEach((rate, index) => expectRate(({ heroes }) => heroes[index].now.hp === 0, rate));
  expect(ends.reduce((sum, { round }) => sum + round, 0) / runs / meanRounds).toBeCloseTo(1, 1);
});

it.each(['automatic', 'command'] as const)('draws a battle that neither side can win (%s)', (mode) => {
  const party = [hero({ level: 100 })];
  const options = { members: [], party, enemies: [{ kind: 'wall', count: 1 }], monsters: { wall: WALL }, mode };
  const steps = playOut(game, options, 1);
  expect(game.outcome(steps.at(-1)!.state)).toEqual({ placings: [1, 1], text: expect.stringMatching(/^Drawn after/) });
  expect(steps.at(-1)!.state.round).toBe(LAST_ROUNDS[mode]);
  expect(chanceFrom(steps[0].state)).toBe(0.5);
  expect(forecastEncounter({ party, enemies: [WALL], runs: 20, seed: 1 })).toMatchObject({ winRate: 0, drawRate: 1 });
});

it('ends the longest commanded battle in under 100,000 steps', () => {
  expect(LAST_ROUNDS.command * (LIMITS.party + 1)).toBeLessThan(100_000);
});

it.each(Object.keys(AIMS) as Aim[])('suggests a line that is %s, of the picked monsters only', (aim) => {
  const party = createStarterParty(2);
  const few = monstersIn(
    SHIPPED_MONSTERS,
    ['rat', 'wolf', 'hydra'].map((kind) => ({ kind })),
  );
  for (const monsters of [few, SHIPPED_MONSTERS]) {
    const { enemies } = suggestEncounter({ party, monsters, aim }, seededDice(1), ignoreProgress);
    const line = enemies.flatMap(({ kind, count }) => Array<Monster>(count).fill(monsters[kind]));
    expect(difficultyOf(forecastEncounter({ party, enemies: line, runs: 20_000, seed: 9 }).winRate)).toBe(aim);
  }
});
