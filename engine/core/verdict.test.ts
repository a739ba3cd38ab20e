import { expect, it } from 'vitest';
import type { Review } from './review-model.ts';
import { gradeOf } from './review.ts';
import type { Seat } from './seats.ts';
import { verdict } from './verdict.ts';

const seats: Seat[] = [
  { name: 'Ada', player: 'person' },
  { name: 'Bo', player: 'easy' },
];

function review(opening: number, luck: number, cost: number) {
  const players = [
    { opening, luck, cost },
    { opening: 1 - opening, luck: -luck, cost: 0 },
  ];
  return { exact: true, points: [], decisions: [{ side: 0 }], players } as unknown as Review;
}

it.each([
  [0.53, -0.41, 0.01, 0, 'You played almost perfectly; the dice cost you 41% of a win.'],
  [0.53, 0.01, 0.3, 0, 'Your choices cost you 30% of a win; the dice gave you 1% of a win.'],
  [0.02, 0, 0, 0, 'You started at 2%. You played perfectly; the dice made no difference.'],
  [0.53, -0.41, 0.01, 1, 'Bo had no choice to make; the dice gave them 41% of a win.'],
] as const)(
  'words an opening of %d, luck of %d and a cost of %d for side %d',
  (opening, luck, cost, side, sentence) => {
    expect(verdict(review(opening, luck, cost), seats, side)).toBe(sentence);
  },
);

it('grades from 0.5%, 2% and 5% of a win', () => {
  expect([0.0049, 0.005, 0.0199, 0.02, 0.0499, 0.05].map(gradeOf)).toEqual([
    null,
    'inaccuracy',
    'inaccuracy',
    'mistake',
    'mistake',
    'blunder',
  ]);
});
