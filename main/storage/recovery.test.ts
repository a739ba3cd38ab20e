// These tests find the stores and games for themselves, so whatever is added is covered.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { GAME_IDS } from '../../engine/games.ts';
import { snapshot } from '../testing.ts';
import { FIRST_RELEASE, SAVED_VERSIONS, startOnSaves } from './testing.ts';

const saved = snapshot(path.join(FIRST_RELEASE, 'saves'));

it('has a saved example of every store and every game', async () => {
  const { documents } = await startOnSaves().everything();
  const examples = SAVED_VERSIONS.flatMap((version) => Object.keys(snapshot(path.join(version, 'saves'))));
  for (const name of Object.keys(documents)) expect(examples).toContain(`${name}.json`);
  for (const game of GAME_IDS) expect(examples).toContainEqual(expect.stringContaining(`-${game}-played-`));
});

describe.each(SAVED_VERSIONS.map((version) => [path.relative(FIRST_RELEASE, version) || 'version-1', version]))(
  'saves of %s',
  (_name, version) => {
    const files = Object.entries(snapshot(path.join(version, 'saves')));

    it('open whole', async () => {
      const { app, everything } = startOnSaves(version);
      const { documents, matches } = await everything();
      for (const [file, text] of files) {
        const { name, ext } = path.parse(file);
        if (ext === '.json') expect(documents[name]).toMatchObject(JSON.parse(text).data);
        else expect(matches.find(({ id }) => id === name)?.frames).toHaveLength(text.trimEnd().split('\n').length - 1);
      }
      expect(await app.call('app.alerts', null)).toEqual([]);
    });

    it('can be played on and reviewed', async () => {
      const { app, everything } = startOnSaves(version);
      for (const { id, frames } of (await everything()).matches) {
        const { revision, outcome } = frames.at(-1)!.position;
        if (!outcome) await app.call('match.giveUp', { id, revision });
        expect((await app.call('history.review', { id, ticket: id })).points.length).toBeGreaterThan(0);
      }
      expect((await app.call('roster.get', null)).entries.filter(({ battle }) => battle)).toEqual([]);
    });
  },
);

const DAMAGE: Record<string, (text: string) => string> = {
  emptied: () => '',
  'cut short': (text) => text.slice(0, text.length * 0.7),
  'filled with zeros': (text) => '\0'.repeat(text.length),
  'of the wrong shape': () => '{"format":1,"data":{"entries":7}}\n[]\n',
};

it.each(Object.keys(DAMAGE))('brings back every file that is %s, keeps the wreck and says so', async (damage) => {
  const { app, everything } = startOnSaves();
  app.restart();
  const before = await everything();
  const wrecks = Object.entries(saved).map(([file, text]) => [
    path.join(app.root, 'saves', file),
    DAMAGE[damage](text),
  ]);
  app.restart(() => wrecks.forEach(([file, wreck]) => writeFileSync(file, wreck)));

  expect(await everything()).toEqual(before);
  expect(Object.values(snapshot(path.join(app.root, 'damaged'))).sort()).toEqual(
    wrecks.map(([, wreck]) => Buffer.from(wreck).toString()).sort(),
  );
  expect(await app.call('app.alerts', null)).toHaveLength(
    Object.keys(saved).filter((file) => file.endsWith('.json')).length + 1,
  );
  app.restart();
  expect([await everything(), await app.call('app.alerts', null)]).toEqual([before, []]);
});

it('starts on files from a newer version, says so, and leaves them untouched', async () => {
  const { app, everything } = startOnSaves();
  await everything();
  const saves = path.join(app.root, 'saves');
  let newer = {};
  app.restart(() => {
    for (const file of Object.keys(saved).map((name) => path.join(saves, name))) {
      writeFileSync(file, readFileSync(file, 'utf8').replace(/"format":\d+/, '"format":999'));
    }
    newer = snapshot(saves);
  });

  expect((await everything()).matches).toEqual([]);
  expect(await app.send('roster.createStarters', null)).toMatchObject({
    error: { message: expect.stringContaining('newer Dicehall') },
  });
  for (const { message } of await app.call('app.alerts', null)) expect(message).toContain('newer Dicehall');
  app.restart();
  expect(snapshot(saves)).toEqual(newer);
  expect(existsSync(path.join(app.root, 'damaged'))).toBe(false);
});
