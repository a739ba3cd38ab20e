import { expect, it } from 'vitest';
import { ignoreProgress } from '../../core/task.ts';
import { samplingError } from '../../core/testing.ts';
import { pig } from '../game.ts';
import { optionsSchema, type PigOptions, type PigPlayer, type PigState } from '../model.ts';
import { setup, standingOf } from '../rules.ts';
import { Solution } from '../solver/solution.ts';
import { normalAgainstEasy, tableOf } from '../testing.ts';
import type { PastChoice } from './model.ts';
import { suggestHeadStarts } from './suggest.ts';
import { CHILDREN, play, trySuggestions } from './testing.ts';

function suggest(players: PigPlayer[], choices: PastChoice[][], dice = 1, goal = 100) {
  return suggestHeadStarts(new Solution({ dice, goal }), { dice, goal, players, choices }, ignoreProgress);
}

function withHeadStart({ players: [first, ...rest], ...settings }: PigOptions, headStart: number): PigOptions {
  return { ...settings, players: [{ ...first, headStart }, ...rest] };
}

it.each([
  ['timid', 1],
  ['reckless', 2],
])('evens the game of a %s child with %i dice, played out through the rules', (name, dice) => {
  const child = CHILDREN[name];
  const [{ points, chance }] = trySuggestions(child, [1], dice, 60).tries;
  expect(points).toBeGreaterThan(5);
  expect(Math.abs(chance - 0.5)).toBeLessThan(0.02);
  const options = withHeadStart(tableOf(['person', 'normal'], dice, 60), points);
  const { share } = play(options, ({ turnTotal }) => child(turnTotal), 600);
  expect(Math.abs(share - chance)).toBeLessThan(samplingError(chance, 600));
});

it('gives the exact chance of someone who plays as Easy does, against the strongest seat', () => {
  const { choices } = play(tableOf(['person', 'normal']), ({ turnTotal }) => Number(turnTotal >= 10), 10);
  const [child, ...others] = suggest(['person', 'easy', 'person'], [choices, [], choices.slice(0, 3)]);
  expect(others).toEqual([null, null]);
  expect(child!.against).toBe(2);
  expect(child!.chanceWithout).toBeCloseTo(1 - normalAgainstEasy(1, 100), 4);
});

it('gives someone who plays best no head start', () => {
  const solution = new Solution({ dice: 1, goal: 100 });
  const best = (state: PigState) => Number(solution.turn(standingOf(state)).shouldHold(state.turnTotal));
  const { choices } = play(tableOf(['person', 'normal']), best, 10);
  expect(suggest(['person', 'perfect'], [choices, []])[0]!.points).toBe(0);
});

it('starts a seat at its head start, unrated, and refuses one that reaches the goal', () => {
  const options = tableOf(['person', 'normal'], 1, 50);
  const { state } = setup(optionsSchema.parse(withHeadStart(options, 49)));
  expect(state.scores).toEqual([49, 0]);
  expect(pig.summary(state)).toMatchObject({ isUnrated: true, settings: '1 die, goal 50, with a head start' });
  expect(pig.summary(setup(optionsSchema.parse(withHeadStart(options, 0))).state).isUnrated).toBeUndefined();
  expect(optionsSchema.safeParse(withHeadStart(options, 50)).error!.issues).toMatchObject([
    { path: ['players', 0, 'headStart'], message: 'Enter a whole number from 0 to 49.' },
  ]);
});
