import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { parseSheet } from '../../../../engine/index.ts';
import type { BattleView } from '../../../../engine/party/battle/view.ts';
import { scratchFolder, startTestApp, type TestApp } from '../../../testing.ts';

const characters = async (app: TestApp) =>
  (await app.call('roster.get', null)).entries.map(({ character, battle }) => ({ character, battle }));

async function begin(app: TestApp, count = 2) {
  const { party: members } = await app.call('roster.get', null);
  return app.call('match.start', { game: 'party', options: { members, enemies: [{ kind: 'goblin', count }] } });
}

const finish = (app: TestApp, { id }: { id: string }) => app.call('match.advance', { id, revision: 0, all: true });

/** Gives the function that puts the roster of this moment back. */
function keepRoster(app: TestApp) {
  const file = path.join(app.root, 'saves/roster.json');
  const copy = path.join(scratchFolder(), 'roster.json');
  cpSync(file, copy);
  return () => app.restart(() => cpSync(copy, file));
}

async function withParty() {
  const app = startTestApp();
  await app.call('roster.createStarters', null);
  return app;
}

it('adds, once, the results of the battles that a rolled-back roster has missed', async () => {
  const app = await withParty();
  const beforeBoth = keepRoster(app);
  const first = await begin(app);
  const duringFirst = keepRoster(app);
  await finish(app, first);
  await finish(app, await begin(app));
  const after = await characters(app);
  for (const rollBack of [beforeBoth, duringFirst, () => app.restart()]) {
    rollBack();
    expect(await characters(app)).toEqual(after);
    expect(await app.call('app.alerts', null)).toEqual([]);
  }
});

it('does not add a result again to characters who were put back by hand', async () => {
  const app = await withParty();
  const before = await characters(app);
  const battle = await begin(app);
  await finish(app, battle);
  for (const [index, { id, revision }] of (await app.call('roster.get', null)).entries.entries()) {
    const { name, inventory, ...edit } = before[index].character;
    await app.call('roster.edit', { id, revision, edit });
  }
  app.restart();
  await app.call('match.open', battle);
  expect(await characters(app)).toEqual(before);
});

it('pays rolled-back characters who are not quite those who set out', async () => {
  const app = await withParty();
  const rollBack = keepRoster(app);
  const before = await characters(app);
  await app.call('roster.rename', { id: (await app.call('roster.get', null)).party[0], revision: 0, name: 'Later' });
  await finish(app, await begin(app));
  const after = await characters(app);
  rollBack();
  after[0].character = { ...after[0].character, name: before[0].character.name };
  expect(await characters(app)).toEqual(after);
  expect(after).not.toEqual(before);
});

it('saves someone in an unfinished battle as they stand, and warns of what deleting it takes back', async () => {
  const app = await withParty();
  const { id } = await begin(app, 6);
  expect(await app.call('history.deletionWarning', { id })).toBeNull();
  const { position } = await app.call('match.advance', { id, revision: 0, all: false });
  const { heroes } = position.view as BattleView;
  const place = heroes.findIndex(({ earned }) => earned > 0);
  const file = path.join(scratchFolder(), 'sheet.txt');
  app.desktop.chooseSavePath.mockResolvedValue(file);
  await app.call('sheets.save', { id: (await app.call('roster.get', null)).party[place] });
  expect(parseSheet(readFileSync(file))).toMatchObject({ value: { ...heroes[place].now, experience: 10 } });
  expect(await app.call('history.deletionWarning', { id })).toContain(`${heroes[place].now.name}’s 10 experience`);
  await app.call('match.advance', { id, revision: 1, all: true });
  expect(await app.call('history.deletionWarning', { id })).toBeNull();
});
