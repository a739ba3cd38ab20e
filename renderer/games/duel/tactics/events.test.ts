import { expect, it, vi } from 'vitest';
import { expectEventsToFold, playOut } from '../../../../engine/core/testing.ts';
import { tactics } from '../../../../engine/duel/tactics/game.ts';
import { optionsWith } from '../../../../engine/duel/tactics/testing.ts';
import { apply, keepsChoice } from './events.ts';

vi.mock('../causes.ts', () => ({}));

it.each([1, 2, 3, 4, 5, 6, 7, 8])('folds the events of each step into the next view (seed %d)', (seed) => {
  const fighters = ['Ada', 'Bo'].map((name) => ({ name, hp: seed, hit: 4, die: 6 }));
  const steps = playOut(tactics, optionsWith({ fighters, bestOf: 3 }), seed);
  expectEventsToFold(tactics, steps, apply, ({ hasChosen, ...shown }) => shown);
});

it('keeps a press for the round that it was meant for, and no other', () => {
  const [start, between, after] = playOut(tactics, optionsWith(), 1).map(({ state }) => tactics.view(state));
  const press = (side) => ({ type: 'pick', side, stance: 'guard' });
  const early = between.hasChosen.indexOf(true);
  const late = between.hasChosen.indexOf(false);
  expect(keepsChoice(start, between, press(late))).toBe(true);
  expect(keepsChoice(start, between, press(early))).toBe(false);
  expect(keepsChoice(between, after, press(early))).toBe(false);
  expect(keepsChoice({ ...after, hp: start.hp }, after, press(early))).toBe(true);
});
