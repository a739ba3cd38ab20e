// The review's promises, over random matches of every game that has exact chances.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { reviewMatch } from './core/review.ts';
import { seededDice } from './core/dice.ts';
import type { Rules } from './core/game.ts';
import { nextStep, openingStep } from './core/match.ts';
import { scoreOf } from './core/seats.ts';
import { ignoreProgress } from './core/task.ts';
import { playOut } from './core/testing.ts';
import { gameOf, type GameId } from './games.ts';

const pair = <T>(one: fc.Arbitrary<T>) => fc.tuple(one, one);
const between = (min: number, max: number) => fc.integer({ min, max });
const SPECIES = [
  'Golem',
  'Pinsir',
  'Pidgey',
  'Gastly',
  'Rattata',
  'Metapod',
  'Doduo',
  'Squirtle',
  'Magnemite',
  'Oddish',
  'Onix',
  'Ditto',
];

// With every seat a person, `playOut` chooses at random.
const OPTIONS = {
  pig: fc.record({
    players: pair(fc.constant({ name: '', player: 'person' })),
    dice: between(1, 3),
    goal: between(10, 50),
  }),
  duel: fc.record({
    fighters: pair(fc.record({ name: fc.constant(''), hp: between(1, 40), hit: between(1, 20), die: between(2, 12) })),
  }),
  pokemon: fc.record({
    players: pair(fc.record({ species: fc.constantFrom(...SPECIES), player: fc.constant('person') })),
  }),
};

async function reviewer(id: GameId) {
  const game = gameOf(id);
  const analysis = await game.loadAnalysis!();
  const review = async (steps: ReturnType<typeof playOut>) =>
    reviewMatch(game, await analysis.judge!(steps[0].state, ignoreProgress), steps, ignoreProgress);
  return { game, analysis, review };
}

describe.each(Object.keys(OPTIONS) as (keyof typeof OPTIONS)[])('%s', (id) => {
  it('gives each result as opening, plus luck, minus own costs, plus the opponent’s', async () => {
    const { game, review } = await reviewer(id);
    await fc.assert(
      fc.asyncProperty(OPTIONS[id] as fc.Arbitrary<unknown>, fc.integer(), async (options, seed) => {
        const steps = playOut(game, options, seed);
        const { players } = await review(steps);
        const outcome = game.outcome(steps.at(-1)!.state)!;
        players.forEach(({ opening, luck, cost }, side) => {
          const result = scoreOf(outcome, side);
          expect(Math.abs(opening + luck - cost + players[1 - side].cost - result)).toBeLessThan(1e-9);
        });
      }),
      { seed: 7, numRuns: 60 },
    );
  });
});

const EVEN = {
  pig: (player: string) => ({ players: [player, 'easy'].map((player) => ({ name: '', player })), dice: 2, goal: 40 }),
  duel: () => ({ fighters: [8, 11].map((hp) => ({ name: '', hp, hit: 12, die: 6 })) }),
  pokemon: (player: string) => ({
    players: [
      { species: 'Golem', player },
      { species: 'Pinsir', player: 'easy' },
    ],
  }),
};

it.each(Object.keys(EVEN) as (keyof typeof EVEN)[])('finds no luck in %s on average', async (id) => {
  const { game, review } = await reviewer(id);
  const lucks = [];
  for (let seed = 0; seed < 1000; seed++)
    lucks.push((await review(playOut(game, EVEN[id]('easy'), seed))).players[0].luck);
  const mean = lucks.reduce((sum, luck) => sum + luck) / lucks.length;
  const standardError = Math.hypot(...lucks) / lucks.length;
  expect(standardError).toBeGreaterThan(0);
  expect(Math.abs(mean)).toBeLessThan(3.5 * standardError);
});

it.each(['pig', 'pokemon'] as const)('charges Perfect nothing in %s, and Easy something', async (id) => {
  const { game, analysis, review } = await reviewer(id);
  const rules = game.rules as Rules;
  const own = seededDice(1);
  const costs = [0, 0];
  for (let seed = 0; seed < 100; seed++) {
    const steps = [openingStep(rules, game.schemas.options.parse(EVEN[id]('perfect')), seed)];
    for (let last = steps[0]; !game.outcome(last.state); steps.push(last)) {
      last = nextStep(
        rules,
        last,
        game.autoAction(last.state, own) ?? (await analysis.search!(last.state, own, ignoreProgress)),
      );
    }
    (await review(steps)).players.forEach(({ cost }, side) => (costs[side] += cost));
  }
  expect([costs[0], costs[1] > 1]).toEqual([0, true]);
});
