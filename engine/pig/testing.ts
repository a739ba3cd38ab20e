import type { PigOptions, PigPlayer, PigState } from './model.ts';
import { setup } from './rules.ts';

export function optionsFor(first: PigPlayer, second: PigPlayer, dice = 1, goal = 100): PigOptions {
  return {
    players: [
      { name: 'Ada', player: first },
      { name: 'Bo', player: second },
    ],
    dice,
    goal,
  };
}

export const position = (changes: Partial<PigState> = {}): PigState => ({
  ...setup(optionsFor('person', 'person')).state,
  ...changes,
});
