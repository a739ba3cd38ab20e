import { it, vi } from 'vitest';
import { expectEventsToFold, playOut } from '../../../../engine/core/testing.ts';
import { duel } from '../../../../engine/duel/game.ts';
import { apply } from './events.ts';

vi.mock('../causes.ts', () => ({}));

it.each([1, 2, 3, 4, 5])('folds the events of each round into the next view (seed %d)', (seed) => {
  const fighters = ['Ada', 'Bo'].map((name) => ({ name, hp: 20, hit: 10, die: 6 }));
  expectEventsToFold(duel, playOut(duel, { fighters }, seed), apply, (view) => view);
});
