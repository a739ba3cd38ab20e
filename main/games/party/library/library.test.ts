import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { formatMonsterSheet } from '../../../../engine/index.ts';
import { SHIPPED_MONSTERS } from '../../../../engine/party/monsters/shipped.ts';
import { scratchFolder, startTestApp } from '../../../testing.ts';

const WITCH = { name: 'Bog witch', hp: 22, die: 8, miss: 25, experience: 15, portrait: 'witch' } as const;

async function prepared(monster: object = {}) {
  const app = startTestApp();
  const { party: members } = await app.call('roster.createStarters', null);
  const [kind] = (await app.call('library.saveMonster', { id: null, monster: { ...WITCH, ...monster } })).own;
  const enemies = [
    { kind, count: 2 },
    { kind: 'wolf', count: 2 },
  ];
  return { app, members, kind, enemies };
}

it('keeps monsters, encounters and parties across a restart, and brings each back from the trash', async () => {
  const { app, members, kind, enemies } = await prepared();
  await app.call('library.saveEncounter', { id: null, name: ' The  bog ', enemies });
  const before = await app.call('library.saveParty', { id: null, name: 'Tuesday', members });
  expect(before.encounters).toMatchObject([{ name: 'The bog', description: '2 × Bog witch and 2 wolves' }]);
  await app.call('library.delete', { list: 'encounters', id: before.encounters[0].id });
  await app.call('library.delete', { list: 'monsters', id: kind });
  await app.call('library.delete', { list: 'parties', id: before.parties[0].id });
  app.restart();
  expect(await app.call('library.get', null)).toMatchObject({ own: [], encounters: [], parties: [] });
  const deleted = await app.call('trash.list', null);
  expect(deleted.map(({ title }) => title).sort()).toEqual(['Encounter', 'Monster', 'Party']);
  for (const { kind, id } of deleted) await app.call('trash.restore', { kind, id });
  expect(await app.call('library.get', null)).toEqual(before);
});

it('changes no saved battle when a monster is edited or deleted, and can still give it a rematch', async () => {
  const { app, members, kind, enemies } = await prepared();
  const { id } = await app.call('match.start', { game: 'party', options: { members, enemies }, practice: true });
  await app.call('match.advance', { id, revision: 0, all: false });
  const before = await app.call('match.open', { id });
  await app.call('library.saveMonster', { id: kind, monster: { ...WITCH, name: 'Hag', hp: 1 } });
  await app.call('library.delete', { list: 'monsters', id: kind });
  app.restart();
  expect(await app.call('match.open', { id })).toEqual(before);
  const again = await app.call('match.open', await app.call('match.rematch', { id }));
  expect(again.position.view).toMatchObject({ foeHp: [22, 22, 11, 11] });
  expect(await app.call('match.check', { game: 'party', options: { members, enemies } })).toEqual({
    enemies: expect.stringContaining('no longer in the bestiary'),
  });
});

it('lets a saved encounter follow a monster’s edits, and keep it once it is deleted', async () => {
  const { app, members, kind, enemies } = await prepared();
  await app.call('library.saveEncounter', { id: null, name: 'The bog', enemies });
  await app.call('library.saveMonster', { id: kind, monster: { ...WITCH, hp: 30 } });
  await app.call('library.delete', { list: 'monsters', id: kind });
  const { position } = await app.call(
    'match.open',
    await app.call('match.start', { game: 'party', options: { members, enemies } }),
  );
  expect(position.view).toMatchObject({ foeHp: [30, 30, 11, 11] });
});

it('rehearses without changing the roster, even with characters who are in a battle', async () => {
  const { app, members, enemies } = await prepared();
  await app.call('match.start', { game: 'party', options: { members, enemies } });
  const before = await app.call('roster.get', null);
  const { id } = await app.call('match.start', { game: 'party', options: { members, enemies }, practice: true });
  expect((await app.call('match.advance', { id, revision: 0, all: true })).position.outcome).not.toBeNull();
  expect(await app.call('roster.get', null)).toEqual(before);
});

it('leaves a battle that was run by hand out of the statistics and the dice panel', async () => {
  const { app, members, enemies } = await prepared();
  const statistics = () =>
    Promise.all([
      app.call('history.statistics', { ticket: 'a', player: 'Ada', withCoach: true }),
      app.call('history.dice', { ticket: 'b' }),
    ]);
  const start = () => app.call('match.start', { game: 'party', options: { members, enemies, player: 'Ada' } });
  await app.call('match.advance', { ...(await start()), revision: 0, all: true });
  await app.call('roster.rest', { ids: members });
  const before = await statistics();
  expect(before.map(({ length }) => length > 0)).toEqual([true, true]);
  const { id } = await start();
  await app.call('match.act', { id, revision: 0, action: { type: 'set-hp', side: 'foe', place: 0, hp: 1 } });
  await app.call('match.advance', { id, revision: 1, all: true });
  expect(await statistics()).toEqual(before);
});

it('opens monster sheets: a new one is added, a known one asks nothing, and a changed one can replace', async () => {
  const { app, kind } = await prepared();
  const sheets = [WITCH, { ...WITCH, name: 'Hag' }, { ...WITCH, hp: 5 }, SHIPPED_MONSTERS.goblin].map(
    formatMonsterSheet,
  );
  const files = [...sheets, sheets[0].replace('d8', 'big')].map((content) => ({ name: 'pasted', content }));
  await app.call('files.receive', { files });
  const { opened, clashes, refused } = await app.call('sheets.inbox', null);
  expect(opened.map(({ name, wasThere }) => [name, wasThere])).toEqual([
    ['Hag', false],
    ['Bog witch', true],
    ['goblin', true],
  ]);
  expect(refused).toMatchObject([{ problem: { line: 4 } }]);
  expect(clashes).toMatchObject([{ place: 'bestiary', differences: [{ label: 'Health', before: '22', after: '5' }] }]);
  await app.call('sheets.settle', { tokens: [clashes[0].token], choice: 'replace' });

  const file = path.join(scratchFolder(), 'witch.txt');
  app.desktop.chooseSavePath.mockResolvedValue(file);
  await app.call('library.saveMonsterSheet', { id: kind });
  expect(readFileSync(file, 'utf8')).toBe(sheets[2]);
});

it('prints an encounter with its forecast and a box for each hit point, and names stay text', async () => {
  const { app, enemies } = await prepared({ name: '<img src=x>' });
  const file = path.join(scratchFolder(), 'bog.pdf');
  app.desktop.chooseSavePath.mockResolvedValue(file);
  await app.call('library.printEncounter', { name: '<img>', enemies });
  const page = readFileSync(file, 'utf8');
  expect(page).not.toContain('<img');
  expect(page).toMatch(/Chance of victory<\/dt><dd class="">\d+%/);
  expect(page.match(/<i>/g)).toHaveLength(66);
});
