import { expect, it } from 'vitest';
import { gradeOf } from '../../../../engine/core/review.ts';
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
  grade: gradeOf(cost),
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
  expect(teller.decidingCauses().map((cause) => teller.sentence(cause))).toEqual([
    'Your choice of Surf over switching to Golem cost you 16% of a win.',
    'A critical hit on Chansey, 21% likely, cost you 30% of a win.',
    'A wrong guess, Surf against switching to Lapras, cost you 8% of a win.',
  ]);
});

it('tells them without a figure too', () => {
  expect(new Teller(REVIEW, SEATS).decidingCauses().map(({ plain }) => plain)).toEqual([
    'You chose Surf; switching to Golem was better.',
    'Bad luck for you: a critical hit on Chansey.',
    'You guessed wrong: Surf against switching to Lapras.',
  ]);
});

const gainsOf = (review) => new Teller(review, SEATS).decidingCauses().map(({ gain }) => gain);

it.each([0.1, -0.2])('keeps a large blunder over a smaller one, whatever luck (%d) shared its turn', (luck) => {
  const decisions = [decision(1, 0, 'Surf', 'Rest', 0.11), decision(2, 0, 'Surf', 'Rest', 0.05)];
  const rounds = [round(1, { luck }), round(2), round(3, { luck: -0.3 })];
  expect(gainsOf({ ...REVIEW, decisions, details: { gaveUp: null, rounds } })).toContain(-0.11);
});

it('does not blame a choice that was left ungraded', () => {
  const decisions = REVIEW.decisions.map((made) => ({ ...made, grade: null }));
  expect(gainsOf({ ...REVIEW, decisions })).toEqual([-0.3, -0.08, -0.05]);
});

it('gives a verdict and a lesson from either side', () => {
  const [red, blue] = [0, 1].map((viewpoint) => new Teller({ ...REVIEW, viewpoint }, SEATS));
  expect(red.verdict()).toBe('You lost. Mostly bad luck.');
  expect(red.lesson()).toBe('You made 1 wrong choice, on turn 2. You chose Surf; switching to Golem was better.');
  expect(blue.verdict()).toBe('Blue won. Mostly good luck.');
  expect(blue.lesson()).toBe("None of Blue's choices was clearly wrong.");
});

it('names own choices beside guesses that cost as much, however the other side played', () => {
  const players = [
    { opening: 0.5, luck: -0.1, guesses: -0.31, cost: 0.3 },
    { opening: 0.5, luck: 0.1, guesses: 0.31, cost: 0.21 },
  ];
  expect(new Teller({ ...REVIEW, players }, SEATS).verdict()).toBe(
    'You lost. Partly wrong guesses, partly your own choices.',
  );
});

it('gives no reason for a lead that was given up', () => {
  const points = [{ chance: 0.5 }, { chance: 0.62 }];
  const players = REVIEW.players.map((player) => ({ ...player, luck: 0.2 }));
  const told = (gaveUp) => new Teller({ ...REVIEW, points, players, details: { ...REVIEW.details, gaveUp } }, SEATS);
  expect(told(0).verdict()).toBe('You gave up while ahead.');
  expect(told(1).verdict()).toContain('good luck');
});

it.each([
  [{ gaveUp: 0 }, 'You gave up while ahead.'],
  [{ gaveUp: 1 }, 'Blue gave up, with you ahead.'],
  [{ isCutShort: true }, 'You stood ahead when it stopped.'],
])('names no winner by its chance alone: %j', (ending, words) => {
  const points = [{ chance: 0.5 }, { chance: 0.62 }];
  expect(new Teller({ ...REVIEW, points, details: { ...REVIEW.details, ...ending } }, SEATS).ending()).toBe(words);
});

it.each([
  [0, 'You guessed right: Surf against Body Slam.'],
  [0.16, 'You got away with it: Surf against Body Slam.'],
])('calls a guess right only if the choice was no error (cost %d)', (cost, told) => {
  const decisions = [decision(1, 0, 'Surf', 'Rest', cost), decision(1, 1, 'Body Slam')];
  const causes = new Teller({ ...REVIEW, decisions }, SEATS).causesIn(round(1, { guess: 0.2 }));
  expect(causes.find(({ kind }) => kind === 'guess')!.plain).toBe(told);
});
