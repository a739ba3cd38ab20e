import { expect, it } from 'vitest';
import { search } from './search.ts';

const MOVES = [
  { name: 'Soft-Boiled', about: 'Heals the user.' },
  { name: 'Thunder Wave', about: 'Paralyzes the target.' },
  { name: 'Thunderbolt', about: 'May paralyze.' },
  { name: 'Thunder', about: 'May paralyze.' },
];

it.each([
  ['thunder', ['Thunder', 'Thunder Wave', 'Thunderbolt']],
  ['soft boiled', ['Soft-Boiled']],
  ['heal', ['Soft-Boiled']],
  ['', MOVES.map(({ name }) => name)],
  ['spore', []],
])('finds %j, with the best match first', (typed, names) => {
  expect(search(MOVES, typed, ({ about }) => [about]).map(({ name }) => name)).toEqual(names);
});
