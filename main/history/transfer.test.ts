import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { matchIds, startOnSaves, examplesOf } from '../storage/testing.ts';
import { scratchFolder, snapshot, startTestApp, type TestApp } from '../testing.ts';
import { finishedPig } from './testing.ts';

async function exported(app: TestApp, id: string) {
  const file = path.join(scratchFolder(), 'a.dicehall-match');
  app.desktop.chooseSavePath.mockResolvedValue(file);
  await app.call('history.export', { id });
  return file;
}

function open(app: TestApp, file: string) {
  app.desktop.chooseFiles.mockResolvedValue([file]);
  return app.send('history.import', null);
}

it('carries a match of any game to another computer, once, outside its statistics and roster', async () => {
  const [{ app: home }, away] = [startOnSaves(), startTestApp()];
  const ids = await matchIds(home);
  for (const id of ids) {
    const file = await exported(home, id);
    const [first, second] = [await open(away, file), await open(away, file)];
    expect(second).toEqual(first);
    const arrived = first.ok ? await away.call('history.replay', first.value!) : first;
    expect(arrived).toEqual({
      ...(await home.call('history.replay', { id })),
      id: expect.stringContaining('-imported-'),
    });
  }
  expect(await matchIds(away)).toHaveLength(ids.length);
  expect(await away.call('history.statistics', { ticket: 't', withCoach: true })).toEqual([]);
  expect(await away.call('history.dice', { ticket: 't' })).toEqual([]);
  expect((await away.call('roster.get', null)).entries).toEqual([]);
});

it.each(examplesOf('dicehall-match'))('opens %s', async (file) => {
  expect(await open(startTestApp(), file)).toMatchObject({ ok: true });
});

const edit = (change: (text: string) => string) => (file: string) =>
  writeFileSync(file, change(readFileSync(file, 'utf8')));

it('does not mind Windows line ends or a byte-order mark', async () => {
  const app = startTestApp();
  const file = await exported(app, (await finishedPig(app)).id);
  edit((text) => `\ufeff${text.replaceAll('\n', '\r\n')}`)(file);
  expect(await open(app, file)).toMatchObject({ ok: true });
});

it.each([
  ['not-a-match', edit(() => '')],
  ['not-a-match', edit(() => 'Maren - Gnome wizard - level 2')],
  ['damaged', edit((text) => text.slice(0, 40))],
  ['damaged', edit((text) => text.replace(/.*\n$/, ''))],
  ['damaged', edit((text) => text.replace('"Ada"', '"Eve"'))],
  ['newer', edit((text) => text.replace('"format":1', '"format":2'))],
  ['newer', edit((text) => text.replace('"rules":1', '"rules":2'))],
  ['newer', edit((text) => text.replace('"game":"pig"', '"game":"chess"'))],
  ['too-large', (file: string) => truncateSync(file, 2 ** 30)],
])('refuses a file as %s and changes nothing (%#)', async (code, spoil) => {
  const app = startTestApp();
  const file = await exported(app, (await finishedPig(app)).id);
  spoil(file);
  const before = snapshot(app.root);
  expect(await open(app, file)).toMatchObject({ error: { code } });
  expect(snapshot(app.root)).toEqual(before);
});
