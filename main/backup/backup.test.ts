import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { startOnSaves, examplesOf } from '../storage/testing.ts';
import { scratchFolder, snapshot, startTestApp, type TestApp } from '../testing.ts';
import { unpack } from './archive.ts';
import { stageRestore } from './swap.ts';

const savesOf = (app: TestApp) => snapshot(path.join(app.root, 'saves'));

async function backUp(app: TestApp) {
  const file = path.join(scratchFolder(), 'all.dicehall-backup');
  app.desktop.chooseSavePath.mockResolvedValue(file);
  expect(await app.call('backup.save', null)).toBe('all.dicehall-backup');
  return file;
}

function restore(app: TestApp, file: string, answer = 0) {
  app.desktop.chooseFiles.mockResolvedValue([file]);
  app.desktop.ask.mockResolvedValue(answer);
  return app.send('backup.restore', null);
}

it('carries everything to another computer, and first keeps a copy of what it replaces', async () => {
  const { app: source } = startOnSaves();
  writeFileSync(path.join(source.root, 'saves', 'a-later-store.json'), '{}');
  const target = startTestApp();
  const own = await target.call('roster.createStarters', null);

  await restore(target, await backUp(source));
  expect(savesOf(target)).toEqual(savesOf(source));
  expect(await target.call('roster.get', null)).toEqual(await source.call('roster.get', null));

  const replaced = path.join(target.root, 'replaced');
  await restore(target, path.join(replaced, readdirSync(replaced)[0]));
  expect(await target.call('roster.get', null)).toEqual(own);
  expect((await target.call('history.list', { page: 0 })).total).toBe(0);
});

it('takes a match back to where it stood in the backup', async () => {
  const { app } = startOnSaves();
  const file = await backUp(app);
  const [{ id }] = await app.call('match.unfinished', {});
  const before = await app.call('match.open', { id });
  await app.call('match.giveUp', { id, revision: before.position.revision });
  await restore(app, file);
  expect(await app.call('match.open', { id })).toEqual(before);
});

it.each(examplesOf('dicehall-backup'))('restores %s', async (file) => {
  const app = startTestApp();
  await restore(app, file);
  expect(savesOf(app)).toEqual(snapshot(path.join(file, '..', 'saves')));
});

it('finishes a restore that a crash interrupted', async () => {
  const { app: source } = startOnSaves();
  const target = startTestApp();
  await target.call('roster.createStarters', null);
  stageRestore(target.services.data, await unpack(readFileSync(await backUp(source))));
  target.restart();
  expect(savesOf(target)).toEqual(savesOf(source));
});

const rewritten = (from: string, to: string) => (bytes: Buffer) =>
  gzipSync(gunzipSync(bytes).toString().replace(from, to));

it.each([
  ['not-a-backup', () => Buffer.from('hello')],
  ['not-a-backup', () => gzipSync('hello\n')],
  ['damaged', (bytes: Buffer) => bytes.subarray(0, -20)],
  ['damaged', (bytes: Buffer) => Buffer.from(bytes).fill(0, 500, 510)],
  ['damaged', rewritten('"roster.json"', '"../roster.json"')],
  ['damaged', rewritten('"roster.json"', '"/roster.json"')],
  ['newer', rewritten('"format":1', '"format":2')],
])('refuses a file as %s and changes nothing (%#)', async (code, spoil) => {
  const { app } = startOnSaves();
  const file = await backUp(app);
  writeFileSync(file, spoil(readFileSync(file)));
  const before = snapshot(app.root);
  expect(await restore(app, file)).toMatchObject({ error: { code } });
  expect(snapshot(app.root)).toEqual(before);
});

it('changes nothing when the player cancels', async () => {
  const app = startTestApp();
  expect(await restore(app, await backUp(startOnSaves().app), 1)).toMatchObject({ value: null });
  expect(snapshot(app.root)).toEqual({});
});
