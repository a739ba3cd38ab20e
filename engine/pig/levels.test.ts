import { expect, it } from 'vitest';
import { samplingError } from '../core/testing.ts';
import { normalAgainstEasy, perfectAmongNormals } from './testing.ts';

// Perfect needs no such test: best play wins at least half against anyone.
it.each([1, 2, 3, 4, 5, 6])(
  'has Normal beat Easy with %i dice, unless one throw decides the game',
  (dice) => {
    for (const goal of [10, 11, 12, 14]) expect(normalAgainstEasy(dice, goal)).toBeGreaterThan(0.5 - 1e-7);
    for (const goal of [20, 28, 37, 50, 100]) expect(normalAgainstEasy(dice, goal)).toBeGreaterThan(0.505);
  },
  60_000,
);

it('has Perfect win more than its share at a table of four, where the rest hold at 20', () => {
  const [seats, games] = [4, 4000];
  expect(perfectAmongNormals(seats, games)).toBeGreaterThan(1 / seats + samplingError(1 / seats, games));
}, 60_000);
