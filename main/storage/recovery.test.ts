// These tests find the stores and games for themselves, so whatever is added is covered.
import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { GAME_IDS } from '../../engine/games.ts';
import { mendKnownItems } from '../../engine/party/inventory.ts';
import { snapshot, startTestApp, type TestApp } from '../testing.ts';
import { EVERYDAY, FIRST_RELEASE, SAVED_VERSIONS, startOnSaves, linesOf, resealed } from './testing.ts';

const saved = snapshot(path.join(FIRST_RELEASE, 'saves'));

/** Debts move to the earnings, and misread potions are mended. Each has a test of its own. */
const MEANT_TO_CHANGE = {
  expeditions: ({ open: _debts, ...rest }) => rest,
  roster: ({ entries, ...rest }) => ({
    ...rest,
    entries: entries.map((entry) => ({ ...entry, character: mendKnownItems(entry.character) })),
  }),
};

it('has a saved example of every store and every game', async () => {
  const { documents } = await startOnSaves().everything();
  const examples = SAVED_VERSIONS.flatMap((version) => Object.keys(snapshot(path.join(version, 'saves'))));
  for (const name of Object.keys(documents)) expect(examples).toContain(`${name}.json`);
  for (const game of GAME_IDS) expect(examples).toContainEqual(expect.stringContaining(`-${game}-`));
});

describe.each(SAVED_VERSIONS.map((version) => [path.relative(FIRST_RELEASE, version) || 'version-1', version]))(
  'saves of %s',
  (_name, version) => {
    const files = Object.keys(snapshot(path.join(version, 'saves'))).map((file) => path.join(version, 'saves', file));

    it('open whole, and the same once they have been rewritten', async () => {
      const { app, everything } = startOnSaves(version);
      const { documents, matches } = await everything();
      for (const file of files) {
        const [name, ending] = path.basename(file).split('.');
        const lines = linesOf(file).map((line) => JSON.parse(line));
        if (ending === 'json')
          expect(documents[name]).toMatchObject(MEANT_TO_CHANGE[name]?.(lines[0].data) ?? lines[0].data);
        else
          expect(matches.find(({ id }) => id === name)?.last).toBe(
            lines.findLast((line) => 'revision' in line).revision,
          );
      }
      app.restart();
      expect((await everything()).matches).toEqual(matches);
      expect(app.alerts()).toEqual([]);
    });
  },
);

it('brings back all that the second release kept in Recently deleted, and opens its text files', async () => {
  const { app } = startOnSaves(EVERYDAY);
  cpSync(path.join(EVERYDAY, 'deleted'), path.join(app.root, 'deleted'), { recursive: true });
  const deleted = await app.call('trash.list', null);
  expect(deleted).toHaveLength(5);
  for (const { kind, id } of deleted) await app.call('trash.restore', { kind, id });
  expect([await app.call('trash.list', null), app.alerts()]).toEqual([[], []]);

  const fresh = startTestApp();
  await fresh.openFiles(path.join(EVERYDAY, 'monster.txt'), path.join(EVERYDAY, 'teams.txt'));
  const ownMonsters = async (from: TestApp) => {
    const { own, monsters } = await from.call('library.get', null);
    return own.map((kind) => monsters[kind]);
  };
  expect(await ownMonsters(fresh)).toHaveLength(1);
  expect(await ownMonsters(fresh)).toEqual(await ownMonsters(app));
  expect((await fresh.call('teams.list', null)).map(({ team }) => team)).toEqual(
    (await app.call('teams.list', null)).map(({ team }) => team),
  );
});

it.each([
  ['players.json', '"changes":[', '"changes":["a later kind of change",'],
  ['matches/finished/0mywpiww1-duel-played-7531781e.jsonl.gz', '"type":"attack"', '"type":"parry"'],
  [
    'matches/finished/0mywpiww1-duel-played-7531781e.jsonl.gz',
    '"options":{"fighters":[',
    '"options":{"fighters":["third",',
  ],
])(
  'takes %s for a newer version’s when its checksum is good and it holds something unknown (%#)',
  async (name, from, to) => {
    const { app } = startOnSaves(EVERYDAY);
    const file = path.join(app.root, 'saves', name);
    const change = (json) => JSON.parse(JSON.stringify(json).replace(from, to));
    const text = `${linesOf(file)
      .map((line) => resealed(line, change))
      .join('\n')}${name.endsWith('.gz') ? '\n' : ''}`;
    app.restart(() => writeFileSync(file, name.endsWith('.gz') ? gzipSync(text) : text));
    const before = snapshot(path.join(app.root, 'saves'))[name];
    await app.send('match.open', { id: '0mywpiww1-duel-played-7531781e' });
    expect(app.alerts()).toEqual([expect.stringContaining('newer Dicehall')]);
    expect([snapshot(path.join(app.root, 'saves'))[name], existsSync(path.join(app.root, 'damaged'))]).toEqual([
      before,
      false,
    ]);
  },
);

const DAMAGE: Record<string, (text: string) => string> = {
  emptied: () => '',
  'cut short': (text) => text.slice(0, text.length * 0.7),
  'filled with zeros': (text) => '\0'.repeat(text.length),
  'of the wrong shape': () => '{"format":1,"data":{"entries":7}}\n[]\n',
  'given a byte that is not UTF-8': (text) => text.replace(/(?<="(name|theme|species)":").|(?<=^[^{].{99})./s, '\xff'),
  'given a later format by one garbled digit': (text) => text.replace(/(?<="format":)\d|(?<=^[^{].{99})./s, '7'),
};

/** The released saves once this version has opened them, and what it then shows. */
async function opened() {
  const { app, everything } = startOnSaves();
  await everything();
  app.restart();
  const saves = path.join(app.root, 'saves');
  const files = Object.entries(snapshot(saves)).map(([file, text]) => [path.join(saves, file), text]);
  return { app, everything, files, before: await everything() };
}

it.each(Object.keys(DAMAGE))('brings back every file that is %s, keeps the wreck and says so', async (damage) => {
  const { app, everything, files, before } = await opened();
  const wrecks = files.map(([file, text]) => [file, DAMAGE[damage](text)]);
  app.restart(() => wrecks.forEach(([file, wreck]) => writeFileSync(file, wreck, 'latin1')));

  expect(await everything()).toEqual(before);
  expect(Object.values(snapshot(path.join(app.root, 'damaged'))).sort()).toEqual(
    wrecks.map(([, wreck]) => wreck).sort(),
  );
  expect(app.alerts()).toHaveLength(files.filter(([file]) => file.endsWith('.json')).length + 1);
  app.restart();
  expect([await everything(), app.alerts()]).toEqual([before, []]);
});

it('brings back every file that is missing, and says so', async () => {
  const { app, everything, before } = await opened();
  app.restart(() => rmSync(path.join(app.root, 'saves'), { recursive: true }));
  expect(await everything()).toEqual(before);
  expect(app.alerts()).toContainEqual(expect.stringContaining('The file of a match was missing'));
});

it('takes a garbled game in a released match for damage, and keeps its characters in their battle', async () => {
  const { app, everything } = startOnSaves();
  const name = 'matches/unfinished/0mywpiww5-party-played-54677a12.jsonl';
  const before = await everything();
  app.restart(() => {
    writeFileSync(path.join(app.root, 'saves', name), saved[name].replace('"party"', '"parti"'), 'latin1');
    writeFileSync(path.join(app.root, 'spares/matches', path.basename(name)), saved[name], 'latin1');
  });
  expect(await everything()).toEqual(before);
  expect(app.alerts()).toEqual([expect.stringContaining('last good copy')]);
});

it('starts on files from a newer version, says so, and leaves them untouched', async () => {
  const { app, everything, files } = await opened();
  const saves = path.join(app.root, 'saves');
  let newer = {};
  app.restart(() => {
    for (const [file] of files) {
      const [first, ...rest] = linesOf(file);
      const text = [resealed(first, (json) => ({ ...json, format: 9 })), ...rest, ''].join('\n');
      writeFileSync(file, file.endsWith('.gz') ? gzipSync(text) : text);
    }
    newer = snapshot(saves);
  });

  expect((await everything()).matches).toEqual([]);
  expect(await app.send('roster.createStarters', null)).toMatchObject({
    error: { message: expect.stringContaining('newer Dicehall') },
  });
  for (const message of app.alerts()) expect(message).toContain('newer Dicehall');
  app.restart();
  expect(snapshot(saves)).toEqual(newer);
  expect(existsSync(path.join(app.root, 'damaged'))).toBe(false);
});
