import { expect, it } from 'vitest';
import type { Review } from './review-model.ts';
import { gradeOf } from './review.ts';
import type { Seat } from './seats.ts';
import { verdict } from './verdict.ts';

const seats: Seat[] = [
  { name: 'Ada', player: 'person' },
  { name: 'Bo', player: 'easy' },
];

const EARLY = { side: 0, grade: 'mistake', habit: 'stopped too early' };
const LATE = { side: 0, grade: 'blunder', habit: 'rolled on too long' };
const FINE = { side: 0, grade: null };

function review(opening: number, luck: number, cost: number, theirCost: number, decisions: readonly object[]) {
  const players = [
    { opening, luck, cost },
    { opening: 1 - opening, luck: -luck, cost: theirCost },
  ];
  const points = [{ chance: opening + luck - cost + theirCost }];
  return { exact: true, points, decisions, players } as unknown as Review;
}

it.each([
  ['Mostly bad luck. You stopped too early three times.', review(0.53, -0.43, 0.1, 0, [EARLY, FINE, EARLY, EARLY])],
  [
    'The choices mattered most. You rolled on too long twice and stopped too early once.',
    review(0.53, -0.13, 0.4, 0, [EARLY, LATE, LATE]),
  ],
  ['The other side’s mistakes decided it. You played well.', review(0.53, 0.1, 0.01, 0.38, [FINE])],
  ['Mostly good luck. You missed a better move once.', review(0.5, 0.6, 0.1, 0, [{ side: 0, grade: 'blunder' }])],
  ['A hard match from the start. You made the best choice every time.', review(0.02, -0.02, 0, 0, [FINE])],
  ['Bad luck decided it. You had no choices to make.', review(0.6, -0.6, 0, 0, [])],
  ['It ended even. You had no choices to make.', review(0.75, -0.25, 0, 0, [])],
])('says "%s"', (sentence, reviewed) => {
  expect(verdict(reviewed, seats, 0)).toBe(sentence);
});

it('names anyone but a lone person', () => {
  expect(verdict(review(0.53, -0.53, 0, 0, [FINE]), seats, 1)).toBe('Mostly good luck. Bo had no choices to make.');
});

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
