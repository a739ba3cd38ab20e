import fs, { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { buffer } from 'node:stream/consumers';
import yazl from 'yazl';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startOnSaves, examplesOf, FIRST_RELEASE } from '../storage/testing.ts';
import { scratchFolder, snapshot, startTestApp, type TestApp } from '../testing.ts';
import { onFile } from '../files/incoming.ts';
import { draftPath, stageRestore } from './swap.ts';
import { unpackBackup } from './unpack.ts';

const savesOf = (app: TestApp) => snapshot(path.join(app.root, 'saves'));

async function backUp(app: TestApp) {
  const file = path.join(scratchFolder(), 'all.dicehall-backup');
  app.desktop.chooseSavePath.mockResolvedValue(file);
  expect(await app.call('backup.save', null)).toBe('all.dicehall-backup');
  return file;
}

async function restore(app: TestApp, file: string, answer = 0) {
  app.desktop.chooseFiles.mockResolvedValue([file]);
  app.desktop.ask.mockResolvedValue(answer);
  await app.call('backup.restore', null);
  return app.call('files.takeArrivals', null);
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
  const [{ id }] = await app.call('match.unfinished', null);
  const before = await app.call('match.open', { id });
  await app.call('match.giveUp', { id, revision: before.position.revision });
  await restore(app, file);
  expect(await app.call('match.open', { id })).toEqual(before);
});

it.each(examplesOf('dicehall-backup'))('restores %s, with a spare of every match', async (file) => {
  const app = startTestApp();
  expect(await restore(app, file)).toEqual([]);
  app.restart(() => rmSync(path.join(app.root, 'saves'), { recursive: true }));
  const { everything } = startOnSaves(path.dirname(file));
  for (const match of (await everything()).matches)
    expect(await app.call('history.replay', { id: match.id })).toEqual(match);
});

it('reports its progress, and writes a zip archive', async () => {
  const { app } = startOnSaves();
  const file = await backUp(app);
  const notices = app.desktop.tell.mock.calls
    .filter(([name]) => name === 'backup')
    .map(([, notice]) => notice?.percent);
  expect([notices[0], ...notices.slice(-2)]).toEqual([0, 100, undefined]);
  expect(readFileSync(file, 'latin1')).toMatch(/^PK.{28}dicehall-backup\.json/s);
});

it('backs up the good spare of a save that has been damaged since the start', async () => {
  const { app, everything } = startOnSaves();
  const before = await everything();
  for (const [file, text] of Object.entries(savesOf(app)))
    writeFileSync(path.join(app.root, 'saves', file), text.replace(/(?<=^.{50})./s, '\xff'), 'latin1');
  const target = startTestApp();
  expect(await restore(target, await backUp(app))).toEqual([]);
  expect(await target.call('roster.get', null)).toEqual(await app.call('roster.get', null));
  for (const match of before.matches) expect(await target.call('history.replay', { id: match.id })).toEqual(match);
  expect(target.alerts()).toEqual([expect.stringContaining('The backup is restored')]);
});

/** As an archiver would write it: each folder first, under its own name. */
async function zipped(entries: Record<string, string | null>) {
  const zip = new yazl.ZipFile();
  for (const [name, text] of Object.entries(entries))
    if (text === null) zip.addEmptyDirectory(name);
    else zip.addBuffer(Buffer.from(text, 'latin1'), name);
  zip.end();
  const file = path.join(scratchFolder(), 'again.zip');
  writeFileSync(file, await buffer(zip.outputStream));
  return file;
}
const LABEL = '{"kind":"dicehall-backup","format":2,"madeAt":0}';

it('restores a backup that was unzipped and zipped again inside a folder', async () => {
  const { app: source } = startOnSaves();
  const target = startTestApp();
  const file = await zipped({
    'Dicehall 2027/': null,
    'Dicehall 2027/.DS_Store': 'Bud1',
    'Dicehall 2027/saves/': null,
    ...Object.fromEntries(Object.entries(savesOf(source)).map(([name, text]) => [`Dicehall 2027/saves/${name}`, text])),
    'Dicehall 2027/dicehall-backup.json': LABEL,
    '__MACOSX/Dicehall 2027/._dicehall-backup.json': 'attributes',
  });
  target.desktop.ask.mockResolvedValue(0);
  expect(await target.openFiles(file)).toEqual([]);
  expect(savesOf(target)).toEqual(savesOf(source));
});

it.each(['matches', 'matches/unfinished'])('refuses a backup in which %s is a file', async (name) => {
  const app = startTestApp();
  const file = await zipped({ 'dicehall-backup.json': LABEL, [`saves/${name}`]: 'text' });
  expect(await restore(app, file)).toMatchObject([{ message: expect.stringContaining(`${name} is a file`) }]);
  expect(snapshot(app.root)).toEqual({});
});

it.each([1, 3, 9, 12])(
  'holds a battle that ends at step %i of the backup, and what was earned in it',
  async (moment) => {
    const { app } = startOnSaves();
    const id = '0mywpiww5-party-played-54677a12';
    const { revision } = (await app.call('match.open', { id })).position;
    let steps = 0;
    let ending = undefined;
    app.desktop.tell.mockImplementation((name) => {
      if (name === 'backup' && ++steps === moment) ending = app.call('match.giveUp', { id, revision });
    });
    const target = startTestApp();
    expect(await restore(target, await backUp(app))).toEqual([]);
    expect((await ending).position.outcome).not.toBeNull();
    await target.send('match.giveUp', { id, revision });
    const characters = async (from: TestApp) =>
      (await from.call('roster.get', null)).entries.map(({ character }) => character);
    expect(await characters(target)).toEqual(await characters(app));
    expect((await target.call('history.list', { page: 0 })).total).toBe(8);
  },
);

it('clears away the draft of a restore that was killed', async () => {
  const { app } = startOnSaves();
  const { data } = app.services;
  await unpackBackup(data, onFile(await backUp(app)), draftPath(data), () => undefined);
  app.restart();
  await expect.poll(() => readdirSync(app.root).sort()).toEqual(['saves', 'spares']);
});

async function staged() {
  const { app: source } = startOnSaves();
  const target = startTestApp();
  await target.call('roster.createStarters', null);
  const { data } = target.services;
  await unpackBackup(data, onFile(await backUp(source)), draftPath(data), () => undefined);
  stageRestore(data);
  return { source, target };
}

it.each([[[]], [['spares']], [['spares', 'saves']]])(
  'finishes a restore that a crash interrupted after moving %j',
  async (moved) => {
    const { source, target } = await staged();
    target.restart(() =>
      moved.forEach((folder) => renameSync(path.join(target.root, folder), path.join(scratchFolder(), folder))),
    );
    expect(savesOf(target)).toEqual(savesOf(source));
  },
);

it('keeps the old saves when the new ones cannot be put in place', async () => {
  const { target } = await staged();
  const before = savesOf(target);
  const rename = fs.renameSync;
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (from === path.join(target.root, 'restoring', 'saves')) throw new Error('Held by another program');
    rename(from, to);
  });
  target.restart();
  expect([savesOf(target), target.alerts()]).toEqual([before, [expect.stringContaining('your data is as it was')]]);
});

const released = readFileSync(path.join(FIRST_RELEASE, 'example.dicehall-backup'));
const rewritten = (from: string, to: string) => () => gzipSync(gunzipSync(released).toString().replace(from, to));
const holding = (name: string, bytes: Buffer) => () => {
  const list = { kind: 'dicehall-backup', format: 1, madeAt: 0, files: [{ path: name, size: bytes.length }] };
  return gzipSync(Buffer.concat([Buffer.from(`${JSON.stringify(list)}\n`), bytes]), { level: 1 });
};

it.each([
  ['not a Dicehall backup', () => Buffer.from('hello')],
  ['not a Dicehall backup', () => gzipSync(Buffer.alloc(2 ** 24))],
  ['damaged', (bytes: Buffer) => bytes.subarray(0, -20)],
  ['damaged', (bytes: Buffer) => Buffer.from(bytes).fill(0, 500, 510)],
  [
    'damaged',
    (bytes: Buffer) => Buffer.from(bytes.toString('latin1').replaceAll('saves/pets', 'saves/../p'), 'latin1'),
  ],
  ['damaged', () => released.subarray(0, -4)],
  ['damaged', rewritten('"roster.json"', '"../roster.json"')],
  ['damaged', rewritten('"roster.json"', '"/roster.json"')],
  ['the file of your roster is damaged', holding('roster.json', Buffer.from('garbage'))],
  ["roster.json is not one of Dicehall's saves", holding('roster.json', Buffer.alloc(2 ** 26))],
  ['newer', holding('roster.json', Buffer.from('{"format":99}'))],
])('refuses a file as “%s” and changes nothing (%#)', async (reason, spoil) => {
  const { app } = startOnSaves();
  const file = await backUp(app);
  writeFileSync(file, spoil(readFileSync(file)));
  const before = snapshot(app.root);
  expect(await restore(app, file)).toMatchObject([{ kind: 'refused', message: expect.stringContaining(reason) }]);
  expect(snapshot(app.root)).toEqual(before);
});

it('changes nothing when the player cancels', async () => {
  const app = startTestApp();
  expect(await restore(app, await backUp(startOnSaves().app), 1)).toEqual([]);
  expect(snapshot(app.root)).toEqual({});
});
