import fc from 'fast-check';
import { expect, it } from 'vitest';
import { giveUpStep } from '../../core/match.ts';
import { mean } from '../../core/numbers.ts';
import { scoreOf } from '../../core/seats.ts';
import { ignoreProgress } from '../../core/task.ts';
import { playOut } from '../../core/testing.ts';
import { analysis } from './analysis.ts';
import { tactics } from './game.ts';
import { review } from './review.ts';
import { atRandom, optionsWith, playMatch } from './testing.ts';

const between = (min, max) => fc.integer({ min, max });
const fighter = fc.record({ name: fc.constant(''), hp: between(1, 12), hit: between(1, 20), die: between(2, 12) });
const options = fc.record({
  fighters: fc.tuple(fighter, fighter),
  opponent: fc.constant('person'),
  bestOf: fc.constantFrom(1, 3),
});

it('gives each result as opening, plus luck and guesses, minus own costs, plus the opponent’s', () => {
  const addsUp = fc.property(options, fc.integer(), (given, seed) => {
    const steps = playOut(tactics, given, seed);
    const { players, decisions, exact } = review(steps, ignoreProgress);
    expect(exact).toBe(true);
    players.forEach(({ opening, luck, guesses, cost }, side) => {
      const result = scoreOf(tactics.outcome(steps.at(-1)!.state)!, side);
      expect(Math.abs(opening + luck + guesses! - cost + players[1 - side].cost - result)).toBeLessThan(1e-9);
    });
    // A puzzle is set at a decision's revision, whichever side chose first.
    for (const { revision, chosen } of decisions) expect(steps[revision + 1].action).toEqual(chosen.action);
  });
  fc.assert(addsUp, { seed: 7, numRuns: 80 });
});

it('charges Perfect nothing and random play something, and finds no luck on average', () => {
  const given = optionsWith({ opponent: 'perfect', bestOf: 3 });
  const reviews = Array.from({ length: 400 }, (_, seed) => review(playMatch(given, atRandom, seed), ignoreProgress));
  expect(Math.max(...reviews.map(({ players }) => players[1].cost))).toBe(0);
  expect(mean(reviews.map(({ players }) => players[0].cost))).toBeGreaterThan(0.1);
  const lucks = reviews.map(({ players }) => players[0].luck);
  expect(Math.abs(mean(lucks))).toBeLessThan((3.5 * Math.hypot(...lucks)) / lucks.length);

  const errors = reviews.flatMap(({ decisions }) => decisions).filter(({ grade }) => grade);
  expect(errors.length).toBeGreaterThan(100);
  for (const { reason } of errors)
    expect(reason).toMatch(/^At best play, Perfect uses \w+ ([1-9]\d*% of the|every) time/);
});

it.each([0, 1, 2, 3])('reviews a match that was given up after %d choices', (choices) => {
  const steps = playOut(tactics, optionsWith(), 1).slice(0, choices + 1);
  const { details, points } = review([...steps, giveUpStep(tactics, steps.at(-1)!, 1)], ignoreProgress);
  expect(details).toMatchObject({ gaveUp: 1, rounds: { length: Math.floor(choices / 2) } });
  expect(points[0].chance).toBeCloseTo(0.5, 9);
});

it('hints at the same mix whatever has been chosen in secret', () => {
  const [{ state: before }, { state: between }] = playOut(tactics, optionsWith(), 1);
  const hint = analysis.hint!(before, undefined, ignoreProgress);
  expect(analysis.hint!(between, undefined, ignoreProgress)).toEqual(hint);
  expect(hint[0].reduce((total, { share }) => total + share, 0)).toBeCloseTo(1, 12);
});
