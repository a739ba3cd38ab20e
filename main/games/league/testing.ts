import { expect } from 'vitest';
import type { TeamView } from '../../../engine/pokemon/teams/types.ts';
import type { TestApp } from '../../testing.ts';

/** Takes the first choice at every turn, which is enough for the first battle. */
export async function winBattle(app: TestApp, id: string) {
  let { position } = await app.call('match.open', { id });
  while (!position.outcome) {
    const at = { id, revision: position.revision };
    const [action] = (position.view as TeamView).trainers[0].choices;
    ({ position } = await (position.waitingFor === 'person'
      ? app.call('match.act', { ...at, action })
      : app.call('match.advance', { ...at, all: true })));
  }
  expect(position.outcome.placings).toEqual([1, 2]);
}
