import { expect, it } from 'vitest';
import { startTestApp } from '../testing.ts';
import { exported, open } from './testing.ts';

it('carries a team battle of 450 turns', async () => {
  const app = startTestApp();
  const sides = ['Ada', 'Bo'].map((name) => ({ name, player: 'person' }));
  const { id } = await app.call('match.start', { game: 'teams', options: { sides } });
  // Both sides switch between their first two Pokémon, so nobody faints.
  for (let revision = 0; revision < 900; revision++)
    await app.call('match.act', { id, revision, action: { type: 'switch', to: revision % 4 < 2 ? 1 : 0 } });
  const arrival = (await open(app, await exported(app, id))) as { id: string };
  expect((await app.call('match.open', { id: arrival.id })).position.status).toMatch(/^Turn 451,/);
});
