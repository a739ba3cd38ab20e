import { expect, it } from 'vitest';
import { Teller } from './teller.ts';

const SEATS = [
  { name: 'Red', player: 'person' },
  { name: 'Blue', player: 'expert' },
];
const round = (turn, more) => ({ turn, from: 2 * turn, to: 2 * turn + 2, guess: 0, luck: 0, surprises: [], ...more });
const decision = (turn, side, chosen, best = chosen, cost = 0) => ({
  revision: 2 * turn + side,
  side,
  chosen: { label: chosen },
  best: { label: best },
  cost,
});

/** The first side lost. */
const REVIEW = {
  viewpoint: 0,
  points: [{ chance: 0.5 }, { chance: 0 }],
  players: [
    { opening: 0.5, luck: -0.26, guesses: -0.08, cost: 0.16 },
    { opening: 0.5, luck: 0.26, guesses: 0.08, cost: 0 },
  ],
  decisions: [
    decision(2, 0, 'Surf', 'Switch to Golem', 0.16),
    decision(4, 0, 'Surf'),
    decision(4, 1, 'Switch to Lapras'),
  ],
  details: {
    gaveUp: null,
    rounds: [
      round(1, { luck: 0.09 }),
      round(2),
      round(3, {
        luck: -0.3,
        surprises: [
          { text: 'a miss by Tauros', chance: 0.1, favours: 0 },
          { text: 'a critical hit on Chansey', chance: 55 / 256, favours: 1 },
        ],
      }),
      round(4, { guess: -0.08 }),
      round(5, { luck: -0.05 }),
    ],
  },
};

it('tells the three turns that did most for the winner, in order', () => {
  const teller = new Teller(REVIEW, SEATS);
  expect(teller.decidingTurns().map((cause) => teller.sentence(cause))).toEqual([
    'Your choice of Surf over switching to Golem cost you 16% of a win.',
    'A critical hit on Chansey, 21% likely, cost you 30% of a win.',
    'A wrong guess, Surf against switching to Lapras, cost you 8% of a win.',
  ]);
});

it('gives a verdict from either side', () => {
  expect(new Teller(REVIEW, SEATS).verdict()).toBe(
    'Luck was against you: the dice cost you 26% of a win, and the two sides’ choices cost you 16%.',
  );
  expect(new Teller({ ...REVIEW, viewpoint: 1 }, SEATS).verdict()).toMatch(
    /^Luck was with Blue: the dice gave Blue 26%/,
  );
});

it('does not say that a side which gave up while ahead has won', () => {
  const review = { ...REVIEW, points: [{ chance: 0.5 }, { chance: 0.62 }], details: { ...REVIEW.details, gaveUp: 0 } };
  expect(new Teller(review, SEATS).verdict()).toMatch(/^You gave up at 62% to win: /);
});
