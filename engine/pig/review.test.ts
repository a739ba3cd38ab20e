import { expect, it } from 'vitest';
import { deepFreeze } from '../core/testing.ts';
import { reviewPig } from './review.ts';

type Move = number[] | 'hold';

it('accounts for the whole result of a finished game', () => {
  const steps = deepFreeze<Move[]>([[2], 'hold', [6], [1], [5], [5], 'hold']);
  const [first, second] = reviewPig({ dice: 1, goal: 10, steps }).players;
  expect(first.opening + first.luck - first.cost + second.cost).toBeCloseTo(1, 9);
  expect(second.opening + second.luck - second.cost + first.cost).toBeCloseTo(0, 9);
  expect([first.cost > 0.02, second.cost]).toEqual([true, 0]);
});

it.each([
  [{ dice: 7 }, 'dice'],
  [{ goal: 9 }, 'goal'],
  [{ steps: ['hold'] }, 'steps[0] holds before a roll'],
  [{ steps: [[7]] }, 'steps'],
  [{ steps: [[2, 3]] }, 'steps'],
  [{ steps: [[5], [5], 'hold', [2]] }, 'steps[3] comes after'],
])('throws a RangeError for %j', (changes, named) => {
  const review = () => reviewPig({ dice: 1, goal: 10, steps: [], ...(changes as object) });
  expect(review).toThrow(RangeError);
  expect(review).toThrow(named);
});
