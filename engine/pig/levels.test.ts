import { expect, it } from 'vitest';
import { normalAgainstEasy } from './testing.ts';

// Perfect needs no such test: best play wins at least half against anyone.
it.each([1, 2, 3, 4, 5, 6])('has Normal beat Easy with %i dice, unless one throw decides the game', (dice) => {
  for (const goal of [10, 11, 12, 14]) expect(normalAgainstEasy(dice, goal)).toBeGreaterThan(0.5 - 1e-7);
  for (const goal of [20, 28, 37, 50, 100]) expect(normalAgainstEasy(dice, goal)).toBeGreaterThan(0.505);
});
