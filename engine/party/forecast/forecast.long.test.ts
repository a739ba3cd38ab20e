import { expect, it } from 'vitest';
import { seededDice } from '../../core/dice.ts';
import { winnerOf } from '../../core/seats.ts';
import { ignoreProgress } from '../../core/task.ts';
import { playOut, readJson, samplingError } from '../../core/testing.ts';
import { act, autoAction, setup } from '../battle/rules.ts';
import type { Character } from '../character.ts';
import { createStarterParty } from '../create.ts';
import { party as game } from '../game.ts';
import { ORIGINAL_MONSTERS as monsters, type EnemyKind } from '../monsters/shipped.ts';
import { fixture, hero } from '../testing.ts';
import { AIMS, difficultyOf, type Aim } from './difficulty.ts';
import { chanceFrom, forecastEncounter } from './forecast.ts';
import { suggestEncounter } from './sizing.ts';

type Reference = { party: Character[]; enemies: EnemyKind[]; winRate: number; fallRates: number[] };
const references = readJson(fixture('encounters.json')) as Reference[];
const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;

it.each<[Character[], EnemyKind[]]>([
  [references[7].party, ['goblin', 'dragon', 'skeleton', 'skeleton', 'goblin']],
  [references[7].party, ['skeleton', 'skeleton', 'goblin', 'goblin', 'dragon', 'skeleton']],
  [
    [hero({ hp: 0 }), hero({ hp: 9, experience: 500 }), hero({ level: 100, stats: { dexterity: 30 } })],
    ['skeleton', 'goblin'],
  ],
])('agrees with mixed battle %# played through the match rules', (party, enemies) => {
  const runs = 3000;
  const options = { members: [], party, enemies: enemies.map((kind) => ({ kind, count: 1 })) };
  const ends = Array.from({ length: runs }, (_, seed) => playOut(game, options, seed).at(-1)!.state);
  const { winRate, fallRates, meanRounds } = forecastEncounter({ party, enemies, runs: 100_000, seed: 1 });
  const expectRate = (happened: boolean[], rate: number) =>
    expect(Math.abs(mean(happened.map(Number)) - rate)).toBeLessThan(samplingError(rate, runs));
  expectRate(
    ends.map((state) => winnerOf(game.outcome(state)!) === 0),
    winRate,
  );
  fallRates.forEach((rate, index) =>
    expectRate(
      ends.map(({ heroes }) => heroes[index].now.hp === 0),
      rate,
    ),
  );
  expect(Math.abs(mean(ends.map(({ round }) => round)) - meanRounds)).toBeLessThan(0.12);
});

it('takes up a commanded battle in mid-round', () => {
  const options = { members: [], party: createStarterParty(3), enemies: [{ kind: 'skeleton' as const, count: 4 }] };
  const dice = seededDice(2);
  const opened = act(setup({ ...options, monsters, mode: 'command' }).state, { type: 'foes' }, dice).state;
  const start = act(opened, { type: 'attack', foe: 2 }, dice).state;
  expect(start.turn).toBeGreaterThan(0);
  const wins = Array.from({ length: 3000 }, () => {
    let state = start;
    while (!game.outcome(state)) state = act(state, autoAction(state), dice).state;
    return Number(winnerOf(game.outcome(state)!) === 0);
  });
  expect(Math.abs(mean(wins) - chanceFrom(start))).toBeLessThan(samplingError(mean(wins), 1700));
});

it.each(Object.keys(AIMS) as Aim[])('suggests an encounter that is %s', (aim) => {
  for (const party of [createStarterParty(1), references[1].party]) {
    const { enemies } = suggestEncounter({ party, monsters, aim }, seededDice(5), ignoreProgress);
    const line = enemies.flatMap(({ kind, count }) => Array<EnemyKind>(count).fill(kind as EnemyKind));
    expect(difficultyOf(forecastEncounter({ party, enemies: line, runs: 20_000, seed: 9 }).winRate)).toBe(aim);
  }
});
