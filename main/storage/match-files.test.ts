import { appendFileSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { startBattle } from '../games/party/roster/testing.ts';
import { canLimitFileSize, snapshot, startTestApp, withLittleRoom } from '../testing.ts';

async function afterTwoRounds() {
  const app = startTestApp();
  const id = await startBattle(app, 8);
  const play = (revision: number) => app.send('match.act', { id, revision, action: { type: 'round' } });
  await play(0);
  await play(1);
  const [file, spare] = ['saves/matches/unfinished', 'spares/matches'].map((folder) =>
    path.join(app.root, folder, `${id}.jsonl`),
  );
  const revision = async () => (await app.call('match.open', { id })).position.revision;
  return { app, id, play, file, spare, revision };
}

it('saves an action by appending', async () => {
  const { play, file } = await afterTwoRounds();
  const [before, { ino }] = [readFileSync(file, 'utf8'), statSync(file)];
  await play(2);
  const shelved = [file, file.replace('unfinished', 'finished')].find((place) =>
    statSync(place, { throwIfNoEntry: false }),
  )!;
  expect(readFileSync(shelved, 'utf8').startsWith(before)).toBe(true);
  expect(statSync(shelved).ino).toBe(ino);
});

it('ignores a torn last record without alarm, and plays on', async () => {
  const { app, play, file, revision } = await afterTwoRounds();
  app.restart(() => appendFileSync(file, '{"revision":3,"act'));
  expect(await play(2)).toMatchObject({ ok: true });
  app.restart();
  expect([await revision(), await app.call('app.alerts', null)]).toEqual([3, []]);
});

it('notices a file that lost whole lines', async () => {
  const { app, file, revision } = await afterTwoRounds();
  app.restart(() => writeFileSync(file, readFileSync(file, 'utf8').replace(/.*\n$/, '')));
  expect(await revision()).toBe(2);
  expect(await app.call('app.alerts', null)).toHaveLength(1);
});

it('keeps the steps before the damage when there is no spare', async () => {
  const { app, file, spare, revision } = await afterTwoRounds();
  app.restart(() => {
    rmSync(spare);
    writeFileSync(file, readFileSync(file, 'utf8').replace('"revision":2', '"revision":"two"'));
  });
  expect(await revision()).toBe(1);
});

it('frees the characters of a battle that is lost for good', async () => {
  const { app, file, spare } = await afterTwoRounds();
  app.restart(() => [file, spare].forEach((wreck) => writeFileSync(wreck, 'wreck')));
  expect((await app.call('roster.get', null)).entries.map(({ battle }) => battle)).toEqual([null, null, null, null]);
  expect(Object.values(snapshot(path.join(app.root, 'damaged')))).toEqual(['wreck']);
});

it.skipIf(!canLimitFileSize)('does not show an action that could not be saved, nor use up its dice', async () => {
  const [{ play, file, revision }, twin] = [await afterTwoRounds(), await afterTwoRounds()];
  const before = readFileSync(file, 'utf8');
  const refused = await withLittleRoom(before.length + 100, () => play(2));
  expect(refused).toMatchObject({ error: { message: 'The match could not be saved, because the disk is full.' } });
  expect([readFileSync(file, 'utf8'), await revision()]).toEqual([before, 2]);
  expect(await play(2)).toEqual(await twin.play(2));
});
