import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { gameOf } from '../../engine/games.ts';
import {
  examplesOf,
  FIRST_RELEASE,
  linesOf,
  matchIds,
  resealed,
  SAVED_VERSIONS,
  startOnSaves,
} from '../storage/testing.ts';
import { scratchFolder, snapshot, startTestApp, type TestApp } from '../testing.ts';
import { exported, open } from './testing.ts';

async function duel(app: TestApp, fighter = { hp: 30, hit: 12, die: 6 }) {
  const fighters = ['Ada', 'Bo'].map((name) => ({ name, ...fighter }));
  const { id } = await app.call('match.start', { game: 'duel', options: { fighters } });
  await app.call('match.advance', { id, revision: 0, all: true });
  return id;
}

it.each(SAVED_VERSIONS)(
  'carries each match of %s to another computer, once, outside its statistics and roster',
  async (version) => {
    const { app: home } = startOnSaves(version);
    const away = startTestApp();
    for (const id of await matchIds(home)) {
      const { game, position } = await home.call('match.open', { id });
      home.desktop.chooseSavePath.mockResolvedValue(null);
      const isConcealed = gameOf(game).conceal && !(await home.send('history.export', { id })).ok;
      if (isConcealed) await home.call('match.giveUp', { id, revision: position.revision });
      const file = await exported(home, id);
      const first = await open(away, file);
      const second = await open(away, file);
      expect(first, id).toEqual({ kind: 'match', id: expect.stringContaining('-imported-') });
      expect(second).toEqual(first);
      const arrived = { id: (first as { id: string }).id };
      expect(await away.call('history.replay', arrived)).toEqual({
        ...(await home.call('history.replay', { id })),
        ...arrived,
        origin: 'imported',
      });
    }
    expect(await away.call('history.dice', { ticket: 't' })).toEqual([]);
    expect((await away.call('roster.get', null)).entries).toEqual([]);
  },
);

it.each(examplesOf('dicehall-match'))('opens %s', async (file) => {
  expect(await open(startTestApp(), file)).toMatchObject({ kind: 'match' });
});

it('carries a match of thousands of steps, and replays it a page at a time', async () => {
  const app = startTestApp();
  const { id } = (await open(app, await exported(app, await duel(app, { hp: 200, hit: 20, die: 2 })))) as {
    id: string;
  };
  const { last, frames, logLengths, log } = await app.call('history.replay', { id, page: 2 });
  expect(last).toBeGreaterThan(2000);
  expect([frames[0].position.revision, logLengths[last]]).toEqual([2000, log.length]);
});

const released = readFileSync(path.join(FIRST_RELEASE, 'example.dicehall-match'), 'utf8');
const writing = (content: string | Buffer) => (file: string) => writeFileSync(file, content);
const editing = (change: (lines: string[]) => string[]) => (file: string) =>
  writeFileSync(file, gzipSync(`${change(linesOf(file)).join('\n')}\n`));
const resealing = (line: number, change: Parameters<typeof resealed>[1]) =>
  editing((lines) => lines.with(line, resealed(lines[line], change)));

it('does not mind Windows line ends or a byte-order mark in a file of format 1', async () => {
  const file = path.join(scratchFolder(), 'mailed.txt');
  writeFileSync(file, `\ufeff${released.replaceAll('\n', '\r\n')}\r\n`);
  expect(await startTestApp().openFiles(file)).toMatchObject([{ kind: 'match' }]);
});

it.each([
  ['not a Dicehall match', writing('')],
  ['not a Dicehall match', writing('Eggs, flour and milk')],
  ['not a Dicehall match', writing('['.repeat(2 ** 25))],
  ['damaged', writing(released.slice(0, 40))],
  ['damaged', writing(released.replace(/.*\n$/, ''))],
  ['damaged', writing(released.replace('"at":1', '"at":2'))],
  ['damaged', writing(`${released.split('\n')[0]}\n${'['.repeat(2 ** 24)}${']'.repeat(2 ** 24)}`)],
  ['damaged', (file: string) => truncateSync(file, readFileSync(file).length - 5)],
  ['damaged', editing(([label]) => [label, '\0'.repeat(2 ** 26)])],
  ['damaged', editing((lines) => lines.map((line) => line.replace('"Ada"', '"Eve"')))],
  ['damaged', editing((lines) => lines.toSpliced(4, 1))],
  ['newer', editing((lines) => lines.with(0, lines[0].replace('2', '3')))],
  ['newer', resealing(1, (header) => ({ ...header, rules: 99 }))],
  ['newer', resealing(1, (header) => ({ ...header, game: 'chess' }))],
  [
    'step 0 is not how such a match begins',
    resealing(2, (step) => ({ ...step, state: { ...(step.state as object), hp: [1, 30] } })),
  ],
  [
    'step 3 is not what its move and its dice would give',
    resealing(5, (step) => ({ ...step, state: { ...(step.state as object), hp: [400, 30] } })),
  ],
])('refuses a file as “%s” and changes nothing (%#)', async (reason, spoil) => {
  const app = startTestApp();
  const file = await exported(app, await duel(app));
  spoil(file);
  const before = snapshot(app.root);
  expect(await open(app, file)).toMatchObject({ kind: 'refused', message: expect.stringContaining(reason) });
  expect(snapshot(app.root)).toEqual(before);
});

it('makes no copy of a match that still hides something', async () => {
  const app = startTestApp();
  const { id } = await app.call('match.start', { game: 'teams', options: { sides: [{}, {}], hidden: true } });
  const refused = { error: { code: 'concealed' } };
  expect(await app.send('history.export', { id })).toMatchObject(refused);
  expect(await app.send('history.practise', { id, revision: 0 })).toMatchObject(refused);
});
