import { expect, it } from 'vitest';
import { seededDice } from '../../core/dice.ts';
import { ignoreProgress } from '../../core/task.ts';
import { deepFreeze, readJson } from '../../core/testing.ts';
import type { Character } from '../character.ts';
import { createStarterParty } from '../create.ts';
import { ORIGINAL_MONSTERS as monsters, type EnemyKind } from '../monsters/shipped.ts';
import { fixture, hero } from '../testing.ts';
import type { RatedForecast } from '../types.ts';
import { analysis } from './analysis.ts';
import { forecastEncounter } from './forecast.ts';
import { suggestEncounter } from './sizing.ts';

type Reference = { party: Character[]; enemies: EnemyKind[]; winRate: number; fallRates: number[] };
const references = readJson(fixture('encounters.json')) as Reference[];

it.each(references)('matches reference encounter %# within 0.01', ({ party, enemies, winRate, fallRates }) => {
  const forecast = forecastEncounter(deepFreeze({ party, enemies, runs: 100_000, seed: 7 }));
  expect(Math.abs(forecast.winRate - winRate)).toBeLessThan(0.01);
  fallRates.forEach((rate, index) => expect(Math.abs(forecast.fallRates[index] - rate)).toBeLessThan(0.01));
});

it('repeats for a seed, gives a fallen party no chance, and names an argument that is out of range', () => {
  const options = { party: [hero()], enemies: ['goblin'] as EnemyKind[], runs: 500, seed: 1 };
  expect(forecastEncounter(options)).toEqual(forecastEncounter(options));
  expect(forecastEncounter(options)).not.toEqual(forecastEncounter({ ...options, seed: 2 }));
  expect(forecastEncounter({ ...options, party: [hero({ hp: 0 })] })).toMatchObject({
    winRate: 0,
    fallRates: [1],
    meanRounds: 0,
  });
  for (const [name, value] of Object.entries({ party: [], enemies: ['orc'], runs: 0, seed: 0.5 })) {
    const forecast = () => forecastEncounter({ ...options, [name]: value });
    expect(forecast).toThrow(RangeError);
    expect(forecast).toThrow(name);
  }
});

it('sharpens as runs arrive', async () => {
  const margins: number[] = [];
  const input = { party: createStarterParty(1), enemies: [{ kind: 'goblin' as const, count: 8 }], monsters };
  const last = await analysis.jobs.forecast.run(input, (_share, partial?: RatedForecast) =>
    margins.push(partial!.margin),
  );
  expect(margins.length).toBeGreaterThan(5);
  expect(last.margin).toBeLessThan(margins[0] / 3);
});

it('owns up when no encounter has the difficulty asked for', () => {
  expect(suggestEncounter({ party: [hero({ hp: 1 })], monsters, aim: 'easy' }, seededDice(1), ignoreProgress)).toEqual({
    enemies: [{ kind: 'goblin', count: 1 }],
    difficulty: 'deadly',
  });
});
