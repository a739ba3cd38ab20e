import { expect, it } from 'vitest';
import { worstMismatch } from './testing.ts';

it.each([1, 2, 3, 4, 5, 6])('values a hold as the opponent values the next turn, with %i dice to 200', (dice) => {
  expect(worstMismatch({ dice, goal: 200 })).toBeLessThan(1e-10);
});
