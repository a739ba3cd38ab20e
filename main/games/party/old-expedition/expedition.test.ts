import { expect, it } from 'vitest';
import type { ExpeditionView } from '../../../../engine/party/old-expedition/view.ts';
import { countOf } from '../../../../engine/party/inventory.ts';
import { startTestApp } from '../../../testing.ts';

it("locks an expedition's characters, and brings their potions and levels home once", async () => {
  const app = startTestApp();
  const { party: members } = await app.call('roster.createStarters', null);
  const { id } = await app.call('match.start', { game: 'expedition', options: { members } });
  let { position } = await app.call('match.open', { id });
  while (!position.outcome) {
    app.restart();
    expect(await app.send('roster.rest', { ids: members })).toMatchObject({ error: { code: 'in-battle' } });
    const at = { id, revision: position.revision };
    ({ position } = (position.view as ExpeditionView).camp
      ? await app.call('match.act', { ...at, action: { type: 'reward', offer: 1 } })
      : await app.call('match.advance', { ...at, all: true }));
  }

  const home = await app.call('roster.get', null);
  (position.view as ExpeditionView).heroes.forEach(({ now, potionsFound }, index) => {
    const { character, battle } = home.entries[index];
    expect({ ...character, battle }).toMatchObject({ ...now, battle: null });
    expect(potionsFound).toBeGreaterThan(0);
    expect(countOf(character, 'small health potion') + countOf(character, 'large health potion')).toBe(
      4 + potionsFound,
    );
  });
  app.restart();
  await app.call('match.open', { id });
  expect(await app.call('roster.get', null)).toEqual(home);
});
