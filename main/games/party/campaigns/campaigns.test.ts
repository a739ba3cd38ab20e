import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { formatSheet } from '../../../../engine/index.ts';
import { hero } from '../../../../engine/party/testing.ts';
import { scratchFolder, startTestApp, type TestApp } from '../../../testing.ts';

const PARTY = ['Ada', 'Bo'].map((name) => formatSheet(hero({ name, inventory: [] }))).join('\n');
const WITCH = 'Bog witch - monster\nHP: 22\nDamage: 2d6+2\nMiss: 25%\nXP: 15\nNotes: Hates <iron>.';
const BOG = `The bog - encounter\n2 goblins\nBog witch\nTreasure: 51 gold\nNotes: Mist.\n\n${WITCH}`;

async function paste(app: TestApp, ...texts: string[]) {
  await app.call('files.receive', { files: texts.map((content) => ({ name: 'pasted', content })) });
  return app.call('sheets.inbox', null);
}

async function prepared() {
  const app = startTestApp();
  await paste(app, PARTY, BOG);
  const { party: members } = await app.call('roster.get', null);
  const [{ id: encounter }] = (await app.call('library.get', null)).encounters;
  const evenings = ['One', 'Two'].map((name) => ({ id: name, name, notes: `Notes ${name}`, encounters: [encounter] }));
  const [{ id }] = await app.call('campaigns.save', { id: null, name: 'Tuesdays', members, evenings });
  return { app, members, encounter, at: { campaign: id, evening: 'One' } };
}

const journal = async (app: TestApp) => (await app.call('campaigns.get', null))[0].journal.map(({ text }) => text);
const characters = async (app: TestApp) =>
  (await app.call('roster.get', null)).entries.map(({ character }) => character);

it('writes a battle into the journal, under the game master’s names, where it outlasts the match', async () => {
  const { app, encounter, at } = await prepared();
  const { id } = await app.call('campaigns.fight', { ...at, encounter, mode: 'table' });
  expect(await journal(app)).toEqual(['The bog (2 goblins and Bog witch). Round 1, 3 of 3 enemies standing.']);
  const actions = [
    { type: 'adjust', pieces: [1], by: -99 },
    { type: 'concede', concession: 'enemies-flee' },
    { type: 'finish' },
  ];
  for (const [revision, action] of actions.entries()) await app.call('match.act', { id, revision, action });
  expect((await app.call('match.open', { id })).position.seats).toMatchObject([
    { name: 'Tuesdays' },
    { name: 'The bog' },
  ]);
  const told = ['The bog (2 goblins and Bog witch). The enemies fled in round 1. Bo passed out.'];
  await app.call('history.delete', { ids: [id], keepResults: false });
  app.restart();
  expect(await journal(app)).toEqual(told);
});

it('awards through the rule for levels, shares out treasure, and pays once', async () => {
  const { app, members, at } = await prepared();
  const takers = [{ item: 'key', member: members[0] }];
  const award = { id: randomUUID(), members, experience: 160, treasure: '51 gp, 1 torch\nkey', takers, evening: at };
  await app.call('award.give', award);
  expect(await app.send('award.give', award)).toMatchObject({ error: { code: 'stale' } });
  const grown = { level: 3, experience: 10, maxHp: 17 };
  expect(await characters(app)).toMatchObject([
    {
      ...grown,
      inventory: [
        { item: 'gold', count: 26 },
        { item: 'key', count: 1 },
      ],
    },
    {
      ...grown,
      inventory: [
        { item: 'gold', count: 25 },
        { item: 'torch', count: 1 },
      ],
    },
  ]);
  expect(await journal(app)).toEqual([
    expect.stringMatching(/^Ada and Bo earned 160 experience each\. Ada reached level 3/),
  ]);
});

it('pays an award to those in a battle once it ends', async () => {
  const { app, members, encounter, at } = await prepared();
  const { id } = await app.call('campaigns.fight', { ...at, encounter, mode: 'table' });
  await app.call('award.give', { id: randomUUID(), members, experience: 20, treasure: '', takers: [] });
  await app.call('match.giveUp', { id, revision: 0 });
  expect(await characters(app)).toMatchObject([{ experience: 20 }, { experience: 20 }]);
});

it('prints an evening as one PDF, in which notes stay text', async () => {
  const { app, at, members } = await prepared();
  await app.call('award.give', { id: randomUUID(), members, experience: 5, treasure: '', takers: [], evening: at });
  const file = path.join(scratchFolder(), 'two.pdf');
  app.desktop.chooseSavePath.mockResolvedValue(file);
  await app.call('campaigns.print', { ...at, evening: 'Two' });
  const page = readFileSync(file, 'utf8');
  for (const words of [
    'Notes Two',
    'earned 5 experience',
    'Mist.',
    '2d6+2',
    '51 gold',
    '<b>Bog witch</b>',
    '<b>Goblin 2</b>',
  ])
    expect(page).toContain(words);
  expect(page).not.toContain('<iron>');
});

it('saves an encounter as a file that another Dicehall opens whole', async () => {
  const { app, encounter } = await prepared();
  const file = path.join(scratchFolder(), 'bog.txt');
  app.desktop.chooseSavePath.mockResolvedValue(file);
  await app.call('library.saveEncounterSheet', { id: encounter });
  const other = startTestApp();
  await other.openFiles(file);
  const { own, monsters, encounters } = await other.call('library.get', null);
  expect(monsters[own[0]]).toMatchObject({ name: 'Bog witch', dice: 2, portrait: 'witch', notes: 'Hates <iron>.' });
  const enemies = [
    { kind: 'goblin', count: 2 },
    { kind: own[0], count: 1 },
  ];
  expect(encounters).toMatchObject([{ enemies, notes: 'Mist.', treasure: [{ item: 'gold', count: 51 }] }]);
});

it('keeps whatever Replace replaces in Recently deleted', async () => {
  const { app, members } = await prepared();
  const changed = BOG.replace('2 goblins', '3 goblins').replace('HP: 22', 'HP: 30');
  const { clashes } = await paste(app, changed, PARTY.replace('level 1', 'level 2'));
  await app.call('sheets.settle', { tokens: clashes.map(({ token }) => token), choice: 'replace' });
  const { parties } = await app.call('library.saveParty', { id: null, name: 'Us', members });
  const { own, encounters } = await app.call('library.saveParty', {
    id: parties[0].id,
    name: 'Us',
    members: [members[0]],
  });
  expect(encounters[0].enemies[1].kind).toBe(own[0]);

  const trash = await app.call('trash.list', null);
  expect(trash.map(({ name }) => name).sort()).toEqual(['Ada', 'Bog witch', 'The bog', 'Us']);
  for (const { kind, id } of trash) await app.call('trash.restore', { kind, id });
  const restored = await app.call('library.get', null);
  expect((await characters(app)).map(({ name, level }) => `${name} ${level}`)).toEqual(['Ada 2', 'Ada 1', 'Bo 1']);
  expect(restored.own.map((kind) => restored.monsters[kind].hp)).toEqual([22, 30]);
  expect(restored.encounters.map(({ enemies }) => enemies[0].count)).toEqual([2, 3]);
});

it('keeps an encounter that another is saved over in Recently deleted', async () => {
  const { app, encounter } = await prepared();
  await app.call('library.saveEncounter', { id: encounter, name: 'The bog', enemies: [{ kind: 'wolf', count: 1 }] });
  const [{ kind, id, name }] = await app.call('trash.list', null);
  expect(name).toBe('The bog');
  await app.call('trash.restore', { kind, id });
  expect((await app.call('library.get', null)).encounters).toMatchObject([
    { notes: 'Mist.', enemies: [{ kind: 'goblin', count: 2 }, { count: 1 }] },
    { id: encounter, enemies: [{ kind: 'wolf', count: 1 }] },
  ]);
});

it('takes a stat block for a monster to finish, not for a team of Pokémon', async () => {
  const block = 'Imp lord\nMedium fiend\n- Armor Class 13\n- Hit Points 27 (6d8)\n- Speed 30 ft.';
  expect(await paste(startTestApp(), block)).toMatchObject({
    unfinished: [{ draft: { name: 'Imp lord', hp: 27 }, missing: ['Attack die', 'Miss chance'] }],
  });
});
