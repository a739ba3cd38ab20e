import { it } from 'vitest';
import { expectEventsToFold, playOut } from '../../../../engine/core/testing.ts';
import { pokemon } from '../../../../engine/pokemon/game.ts';
import { apply } from './apply.ts';

it.each([
  ['Golem', 'Pinsir'],
  ['Scyther', 'Shellder'],
  ['Bulbasaur', 'Squirtle'],
  ['Gastly', 'Rattata'],
])('folds the events of %s against %s into the next view', (...matchup) => {
  const options = { players: matchup.map((species) => ({ species, player: 'easy' })) };
  for (const seed of [1, 2, 3])
    expectEventsToFold(pokemon, playOut(pokemon, options, seed), apply, ({ state }) => [state.hp, state.stages]);
});
