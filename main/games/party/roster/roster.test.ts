import { cpSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import type { BattleView } from '../../../../engine/party/battle/view.ts';
import { scratchFolder, startTestApp } from '../../../testing.ts';
import { startBattle } from './testing.ts';

it('keeps renames, copies, items and the party order across a restart', async () => {
  const app = startTestApp();
  const [{ id }] = (await app.call('roster.createStarters', null)).entries;
  await app.call('roster.rename', { id, revision: 0, name: ' __proto__ ' });
  await app.call('roster.addItem', { id, revision: 1, item: 'a.b', count: 2 });
  await app.call('roster.useItem', { id, revision: 2, item: 'a.b' });
  await app.call('roster.duplicate', { id, revision: 3 });
  const before = await app.call('roster.place', { id, place: 2 });
  app.restart();
  expect(await app.call('roster.get', null)).toEqual(before);
  expect(before.party.indexOf(id)).toBe(2);
  expect(before.entries[4].character.name).toBe('__proto__');
  expect(before.entries[4].character.inventory.at(-1)).toEqual({ item: 'a.b', count: 1 });
});

it('undoes a deletion into the same places', async () => {
  const app = startTestApp();
  const before = await app.call('roster.createStarters', null);
  const { id } = before.entries[1];
  expect((await app.call('roster.delete', { id, revision: 0 })).party).not.toContain(id);
  expect(await app.call('roster.undelete', { id })).toEqual(before);
});

it('holds a party to six', async () => {
  const app = startTestApp();
  await app.call('roster.createStarters', null);
  const { entries, party } = await app.call('roster.createStarters', null);
  expect(party).toHaveLength(6);
  expect(await app.send('roster.place', { id: entries[7].id, place: 0 })).toMatchObject({
    error: { code: 'party-full' },
  });
});

it('locks characters while they are in a battle', async () => {
  const app = startTestApp();
  await startBattle(app);
  const [{ id, revision }] = (await app.call('roster.get', null)).entries;
  const results = await Promise.all([
    app.send('roster.rename', { id, revision, name: 'X' }),
    app.send('roster.delete', { id, revision }),
    app.send('roster.rest', { ids: [id] }),
    app.send('match.start', { game: 'party', options: { members: [id], enemies: [{ kind: 'goblin', count: 1 }] } }),
  ]);
  for (const result of results) expect(result).toMatchObject({ error: { code: 'in-battle' } });
});

it("applies a battle's result exactly once, even if the app dies before the roster is written", async () => {
  const app = startTestApp();
  const id = await startBattle(app);
  const roster = path.join(app.root, 'saves/roster.json');
  const unsettled = path.join(scratchFolder(), 'roster.json');
  cpSync(roster, unsettled);
  const { position } = await app.call('match.advance', { id, revision: 0, all: true });
  const settled = await app.call('roster.get', null);
  expect(settled.entries).toMatchObject(
    (position.view as BattleView).heroes.map(({ now }) => ({ battle: null, character: now })),
  );

  app.restart(() => cpSync(unsettled, roster));
  expect(await app.call('roster.get', null)).toEqual(settled);
  const renamed = await app.call('roster.rename', {
    id: settled.entries[0].id,
    revision: settled.entries[0].revision,
    name: 'Later',
  });
  app.restart();
  await app.call('match.open', { id });
  expect(await app.call('roster.get', null)).toEqual(renamed);
});
