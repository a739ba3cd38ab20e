import { expect, it } from 'vitest';
import { reviewMatch } from '../core/review.ts';
import { ignoreProgress } from '../core/task.ts';
import { playOut } from '../core/testing.ts';
import { analysis } from './analysis.ts';
import { SPECIES } from './dex.ts';
import { pokemon } from './game.ts';
import { reasonFor } from './reason.ts';
import { setup } from './rules.ts';

const optionsFor = (...matchup: string[]) =>
  pokemon.schemas.options.parse({ players: matchup.map((species) => ({ species, player: 'easy' })) });

it('gives each error in a review a reason that names the best move', async () => {
  const errors = [];
  for (const seed of [1, 2, 3, 4]) {
    const steps = playOut(pokemon, optionsFor('Golem', 'Pinsir'), seed);
    const judge = (await analysis.judge!(steps[0].state, ignoreProgress))!;
    errors.push(...reviewMatch(pokemon, judge, steps, ignoreProgress).decisions.filter(({ grade }) => grade));
  }
  expect(errors.length).toBeGreaterThan(3);
  for (const { best, reason } of errors) expect(reason).toMatch(new RegExp(`^${best.label} .*\\.$`));
});

it('has a whole sentence for every move of every species', () => {
  for (const [index, { name }] of SPECIES.entries()) {
    const state = {
      ...setup(optionsFor(name, SPECIES[(index * 7 + 91) % SPECIES.length].name)).state,
      mover: 0 as const,
    };
    for (const action of pokemon.legalActions(state))
      expect(reasonFor(state, action)).not.toMatch(/NaN|Infinity|undefined/);
  }
});

it('names a knock-out when there is one to be had', () => {
  const { state } = setup(optionsFor('Pikachu', 'Squirtle'));
  const [attack] = pokemon.view(state).fighters[0].moves.filter(({ damage }) => damage);
  expect(reasonFor({ ...state, hp: [10, 1] }, { move: attack.name })).toBe(
    `${attack.name} is sure to knock Squirtle out now.`,
  );
});

it('swaps the seats in a rematch only where they decide who starts, and keeps each name with its Pokémon', () => {
  const named = (...matchup: string[]) =>
    pokemon.schemas.options.parse({
      players: matchup.map((species, side) => ({ species, player: 'person', person: ['Ada', 'Bo'][side] })),
    });
  const people = (options: ReturnType<typeof named>) =>
    pokemon.summary(setup(pokemon.rematch!(options)).state).seats.map(({ person }) => person);
  expect([people(named('Golem', 'Golem')), people(named('Golem', 'Pinsir'))]).toEqual([
    ['Bo', 'Ada'],
    ['Ada', 'Bo'],
  ]);
});
