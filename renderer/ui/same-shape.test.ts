import { expect, it } from 'vitest';
import { shapedLike } from './same-shape.ts';

const model = { goal: 100, players: [{ name: '', player: 'person' }], team: null };

it.each([
  [
    { goal: 50, players: [{ name: 'Ada' }, { name: 'Bo', player: 'easy' }], team: 'x' },
    {
      goal: 50,
      players: [
        { name: 'Ada', player: 'person' },
        { name: 'Bo', player: 'easy' },
      ],
      team: 'x',
    },
  ],
  [
    { goal: 50, players: 7 },
    { ...model, goal: 50 },
  ],
  [{ goal: 'high', players: [null] }, model],
  [{ players: [] }, model],
  [[], undefined],
])('makes %j fit', (remembered, used) => {
  expect(shapedLike(model, remembered)).toEqual(used);
});

it('keeps two seats', () => {
  expect(shapedLike([{ hp: 1 }, { hp: 2 }], [{ hp: 5 }])).toBeUndefined();
});
