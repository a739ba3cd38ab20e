import { appendFileSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startBattle } from '../games/party/roster/testing.ts';
import { canLimitFileSize, snapshot, startTestApp, withLittleRoom } from '../testing.ts';
import { FIRST_RELEASE, matchIds, startOnSaves } from './testing.ts';

async function afterRounds(rounds = 2) {
  const app = startTestApp();
  const id = await startBattle(app, 12);
  const play = (revision: number) => app.send('match.act', { id, revision, action: { type: 'round' } });
  for (let revision = 0; revision < rounds; revision++) await play(revision);
  const [file, spare] = ['saves/matches/unfinished', 'spares/matches'].map((folder) =>
    path.join(app.root, folder, `${id}.jsonl`),
  );
  const revision = async () => (await app.call('match.open', { id })).position.revision;
  return { app, id, play, file, spare, revision };
}

it('saves an action by appending', async () => {
  const { play, file } = await afterRounds(0);
  const before = readFileSync(file, 'utf8');
  const { ino } = statSync(file);
  await play(0);
  expect(readFileSync(file, 'utf8').startsWith(before)).toBe(true);
  expect(statSync(file).ino).toBe(ino);
});

it('ignores a torn last record without alarm, and plays on', async () => {
  const { app, play, file, revision } = await afterRounds();
  app.restart(() => appendFileSync(file, '{"revision":3,"act'));
  expect(await play(2)).toMatchObject({ ok: true });
  app.restart();
  expect([await revision(), await app.call('app.alerts', null)]).toEqual([3, []]);
});

it('notices a file that lost whole lines', async () => {
  const { app, file, revision } = await afterRounds();
  app.restart(() => writeFileSync(file, readFileSync(file, 'utf8').replace(/.*\n$/, '')));
  expect(await revision()).toBe(2);
  expect(await app.call('app.alerts', null)).toHaveLength(1);
});

it('keeps the steps before the damage when there is no spare', async () => {
  const { app, file, spare, revision } = await afterRounds();
  app.restart(() => {
    rmSync(spare);
    writeFileSync(file, readFileSync(file, 'utf8').replace('"revision":2', '"revision":"two"'));
  });
  expect(await revision()).toBe(1);
});

it('frees the characters of a battle that is lost for good', async () => {
  const { app, file, spare } = await afterRounds();
  app.restart(() => [file, spare].forEach((wreck) => writeFileSync(wreck, 'wreck')));
  expect((await app.call('roster.get', null)).entries.map(({ battle }) => battle)).toEqual([null, null, null, null]);
  expect(Object.values(snapshot(path.join(app.root, 'damaged')))).toEqual(['wreck', 'wreck']);
});

it.skipIf(!canLimitFileSize)('does not show an action that could not be saved, nor use up its dice', async () => {
  const { play, file, revision } = await afterRounds();
  const twin = await afterRounds();
  const before = readFileSync(file, 'utf8');
  const refused = await withLittleRoom(before.length + 100, () => play(2));
  expect(refused).toMatchObject({ error: { message: 'The match could not be saved, because the disk is full.' } });
  expect([readFileSync(file, 'utf8'), await revision()]).toEqual([before, 2]);
  expect(await play(2)).toEqual(await twin.play(2));
});

it('notices one changed digit, which still makes a possible match', async () => {
  const { app, id, file } = await afterRounds();
  const before = await app.call('match.open', { id });
  app.restart(() => writeFileSync(file, readFileSync(file, 'utf8').replace('"round":1', '"round":7')));
  expect([await app.call('match.open', { id }), app.alerts().length]).toEqual([before, 1]);
});

it('keeps the mark of coaching, whatever is played next', async () => {
  const { app, id, play } = await afterRounds();
  await app.call('match.markCoached', { id });
  app.restart();
  expect(await app.call('match.unfinished', null)).toMatchObject([{ coached: true }]);
  await play(2);
  expect((await app.call('history.list', { page: 0 })).listings).toMatchObject([{ coached: true }]);
});

it('packs a released team battle, unasked, into under 4 kB a turn with its spare', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { app } = startOnSaves(path.join(FIRST_RELEASE, 'every-kind'));
  vi.runAllTimers();
  const copies = Object.entries(snapshot(app.root)).filter(([file]) => file.includes('teams-played-30726735'));
  expect(copies).toHaveLength(2);
  expect((copies[0][1].length + copies[1][1].length) / 38).toBeLessThan(4000);
});

it('keeps every deleted match for 30 days, across restarts', async () => {
  let now = 1_800_000_000_000;
  const app = startTestApp({ now: () => now++ });
  const ids = [];
  const fighters = ['Ada', 'Bo'].map((name) => ({ name, hp: 10, hit: 12, die: 6 }));
  while (ids.length < 5) ids.push((await app.call('match.start', { game: 'duel', options: { fighters } })).id);
  await app.call('match.advance', { id: ids[1], revision: 0, all: true });
  await app.call('history.review', { id: ids[1], ticket: 'review' });
  await app.call('history.delete', { ids, keepResults: false });
  app.restart(() => (now += 29 * 86_400_000));
  expect(await app.call('trash.list', null)).toMatchObject(ids.toReversed().map((id) => ({ id, title: 'Match' })));
  await app.call('trash.restore', { kind: 'match', id: ids[0] });
  app.restart(() => (now += 2 * 86_400_000));
  app.restart(() => (now += 7 * 86_400_000));
  expect([await matchIds(app), snapshot(path.join(app.root, 'deleted')), app.alerts()]).toEqual([[ids[0]], {}, []]);
  expect(snapshot(path.join(app.root, 'cache', 'reviews'))).toEqual({});
});

it('keeps what was deleted through starts with the clock a year ahead', async () => {
  let now = 1_800_000_000_000;
  const app = startTestApp({ now: () => now++ });
  const [{ id, revision }] = (await app.call('roster.createStarters', null)).entries;
  await app.call('roster.delete', { id, revision });
  for (const days of [365, 1, -366, 20, 365, -365]) app.restart(() => (now += days * 86_400_000));
  expect(await app.call('trash.list', null)).toMatchObject([
    { id, keptUntil: expect.closeTo(now + 10 * 86_400_000, -4) },
  ]);
});

it('does not pack a file that was damaged during play over its good spare', async () => {
  const { app, id, file } = await afterRounds();
  writeFileSync(file, readFileSync(file, 'utf8').replace('"round":1', '"round":7'));
  await app.call('match.giveUp', { id, revision: 2 });
  app.restart();
  expect((await app.call('history.replay', { id })).last).toBe(3);
});
