import { expect, it } from 'vitest';
import { bothSides, type Pair } from '../core/sides.ts';
import { ignoreProgress } from '../core/task.ts';
import { speciesNamed } from './dex.ts';
import { pokemon } from './game.ts';
import { setup } from './rules.ts';
import { openingChance } from './solver/choices.ts';
import { evenChance, healthFor } from './solver/head-start.ts';
import { Table } from './solver/table.ts';

const tableOf = (...names: Pair<string>) => new Table(bothSides((side) => speciesNamed(names[side])));
const optionsWith = (first: object) => ({
  players: [
    { species: 'Golem', player: 'person', person: 'Ada', ...first },
    { species: 'Pinsir', player: 'person', person: 'Ben' },
  ],
});
const opening = (first: object) => setup(pokemon.schemas.options.parse(optionsWith(first))).state;

it.each([0.25, 0.5, 0.75])('takes health from one side until the chance is about %f', (wanted) => {
  const table = tableOf('Poliwhirl', 'Machop');
  const hp = healthFor(table, wanted, ignoreProgress);
  expect(Math.abs(openingChance(table, ignoreProgress, hp) - wanted)).toBeLessThan(0.05);
  expect(hp[1]).toBe(speciesNamed('Machop').stats.hp);
});

it('gives more to whoever has done worse, the more so the longer that has lasted', () => {
  const weak = (battles: number) => ({ rating: 1300, battles });
  expect(evenChance([null, null])).toBe(0.5);
  expect(evenChance([weak(9), weak(9)])).toBe(0.5);
  expect(evenChance([weak(1), null])).toBeCloseTo(0.548, 3);
  expect(evenChance([null, weak(5)])).toBeCloseTo(0.36, 3);
  expect(evenChance([weak(50), { rating: 1900, battles: 50 }])).toBe(0.75);
});

it('takes nothing where no health would help', () => {
  const table = tableOf('Caterpie', 'Charizard');
  expect(healthFor(table, 0.5, ignoreProgress)).toEqual(table.species.map(({ stats }) => stats.hp));
});

it('leaves a battle unrated only if a side is short of health', () => {
  expect(opening({ hp: 100 }).hp[0]).toBe(100);
  expect(pokemon.summary(opening({ hp: 100 }))).toMatchObject({ isUnrated: true });
  expect(pokemon.summary(opening({ hp: 100 })).matchup).toBeUndefined();
  expect(opening({ hp: 165 })).toEqual(opening({}));
  expect(pokemon.summary(opening({})).isUnrated).toBeUndefined();
});

it.each([0, 166, 1.5])('refuses a start of %f HP', (hp) => {
  expect(pokemon.schemas.options.safeParse(optionsWith({ hp })).success).toBe(false);
});

it("names the person who wins, but never for a computer's seat", () => {
  const won = (first: object) => pokemon.outcome({ ...opening(first), hp: [1, 0], turns: 3 })?.text;
  expect(won({})).toBe("Ada's Golem wins in 3 turns");
  expect(won({ player: 'easy' })).toBe('Golem wins in 3 turns');
  expect(pokemon.summary(opening({ player: 'easy' })).seats[0].person).toBeUndefined();
});
