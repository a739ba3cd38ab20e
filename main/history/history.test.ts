import { rmSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { winnerOf } from '../../engine/core/seats.ts';
import type { PigEvent } from '../../engine/pig/model.ts';
import { startBattle } from '../games/party/roster/testing.ts';
import { MatchFiles } from '../storage/match-files.ts';
import { startTestApp } from '../testing.ts';
import { Reviews } from './reviews.ts';
import { finishedPig, pigOptions, playedBy, playTimidly } from './testing.ts';

const ticket = 'ticket';

describe('the list', () => {
  it('pages every match, newest first, and filters them', async () => {
    const app = startTestApp();
    const finished = (await finishedPig(app)).id;
    const ids = [finished, await startBattle(app)];
    for (let count = 0; count < 25; count++)
      ids.push((await app.call('history.practise', { id: finished, revision: 0 })).id);
    const listed = async (filter: object, page = 0) =>
      (await app.call('history.list', { page, ...filter })).listings.map(({ id }) => id);

    expect([...(await listed({})), ...(await listed({}, 1))]).toEqual(ids.toReversed());
    expect(await listed({}, 9)).toEqual(await listed({}, 1));
    expect(await listed({ status: 'finished' })).toEqual([finished]);
    expect(await listed({ game: 'party' })).toEqual([ids[1]]);
    expect(await listed({ origin: 'played' })).toEqual([ids[1], finished]);
  });

  it('frees the characters of a deleted battle, and takes them back on undo', async () => {
    const app = startTestApp();
    const id = await startBattle(app);
    const held = async () => (await app.call('roster.get', null)).entries.filter(({ battle }) => battle === id).length;
    await app.call('history.delete', { ids: [id], keepResults: false });
    expect([await held(), (await app.call('history.list', { page: 0 })).total]).toEqual([0, 0]);
    expect(await app.send('match.advance', { id, revision: 0, all: true })).toMatchObject({
      error: { code: 'no-match' },
    });
    await app.call('history.undelete', { id });
    expect([await held(), (await app.call('history.list', { page: 0 })).total]).toEqual([4, 1]);
  });
});

it('finds matches by any part of a name, whatever its case and accents, and by a later name', async () => {
  const app = startTestApp();
  const ids = [];
  for (const names of [
    ['Zoë', 'Bo'],
    ['Ada', 'Bo'],
    ['Ada', 'Cy'],
  ])
    ids.push((await playedBy(app, names, 0)).id);
  await app.call('players.rename', { name: 'Cy', to: 'Cyra' });
  const found = async (name: string, filter = {}) =>
    (await app.call('history.search', { ticket, name, page: 0, ...filter })).listings.map(({ id }) => id);
  expect(await Promise.all(['ZOE', 'bo', ' bo  ad', 'cyra', 'Di'].map((name) => found(name)))).toEqual([
    [ids[0]],
    [ids[1], ids[0]],
    [ids[1]],
    [ids[2]],
    [],
  ]);
  expect(await found('Bo', { status: 'unfinished' })).toEqual([]);
});

describe('practice', () => {
  it('starts at the old position with fresh dice', async () => {
    const app = startTestApp();
    const { id } = await finishedPig(app);
    const { frames } = await app.call('history.replay', { id });
    const logs = new Set<string>();
    for (let count = 0; count < 4; count++) {
      const practice = await app.call('history.practise', { id, revision: 3 });
      expect((await app.call('match.open', practice)).position.view).toEqual(frames[3].position.view);
      await playTimidly(app, practice.id);
      logs.add(JSON.stringify((await app.call('match.open', practice)).log));
    }
    expect(logs.size).toBe(4);
    expect(await app.send('history.practise', { id, revision: frames.length - 1 })).toMatchObject({
      error: { code: 'over' },
    });
  });

  it('never touches the roster', async () => {
    const app = startTestApp();
    const id = await startBattle(app);
    await app.call('match.giveUp', { id, revision: 0 });
    const before = await app.call('roster.get', null);
    const practice = await app.call('history.practise', { id, revision: 0 });
    await app.call('match.advance', { ...practice, revision: 0, all: true });
    await app.call('match.advance', { ...(await app.call('match.rematch', practice)), revision: 0, all: true });
    expect(await app.call('roster.get', null)).toEqual(before);
  });
});

describe('statistics', () => {
  async function season() {
    const app = startTestApp();
    const coached = await finishedPig(app, pigOptions('person', 'easy'), true);
    const alone = await finishedPig(app, pigOptions('perfect', 'person'));
    await finishedPig(app, pigOptions('person', 'person'));
    await finishedPig(app, pigOptions('easy', 'normal'));
    await playTimidly(app, (await app.call('history.practise', { id: alone.id, revision: 0 })).id);
    await app.call('match.start', { game: 'pig', options: pigOptions() });
    return { app, coached, alone };
  }

  it('belong to one player, and can leave out the coach', async () => {
    const { app, coached, alone } = await season();
    const score = (won: boolean) => ({ won: Number(won), drawn: 0, lost: Number(!won) });
    const statistics = (player: string, withCoach: boolean) =>
      app.call('history.statistics', { ticket, player, withCoach });
    const review = await app.call('history.review', { id: alone.id, ticket });
    expect(await statistics('Bo', true)).toMatchObject([
      {
        game: 'pig',
        settings: '1 die, goal 60',
        record: { against: [{ name: 'perfect', ...score(winnerOf(alone.end.outcome!) === 1) }, { name: 'Ada' }] },
        costs: [{ id: alone.id, coached: false, cost: review.players[1].cost }, {}],
      },
    ]);
    expect(await statistics('ada', true)).toMatchObject([
      {
        record: { against: [{ name: 'easy', ...score(winnerOf(coached.end.outcome!) === 0) }, { name: 'Bo' }] },
        costs: [{ id: coached.id, coached: true }, {}],
      },
    ]);
    expect(await statistics('Ada', false)).toMatchObject([{ record: { against: [{ name: 'Bo' }] } }]);
  });

  it('keep different settings apart', async () => {
    const app = startTestApp();
    for (const goal of [20, 30, 20]) await finishedPig(app, pigOptions('person', 'easy', goal));
    const kinds = await app.call('history.statistics', { ticket, player: 'Ada', withCoach: true });
    expect(kinds.map(({ settings, costs }) => [settings, costs.length])).toEqual([
      ['1 die, goal 20', 2],
      ['1 die, goal 30', 1],
    ]);
  });

  it('never start a slow review', async () => {
    const app = startTestApp();
    const fighters = ['Ada', 'Bo'].map((name) => ({ name, hp: 5, hit: 12, die: 6 }));
    const { id } = await app.call('match.start', { game: 'duel', options: { fighters } });
    await app.call('match.advance', { id, revision: 0, all: true });
    const started = vi.spyOn(Reviews.prototype, 'of');
    expect(await app.call('history.statistics', { ticket, player: 'Bo', withCoach: true })).toMatchObject([
      { game: 'duel', costs: [] },
    ]);
    expect(started).not.toHaveBeenCalled();
  });

  it('read each match once, and come out the same without their cache', async () => {
    const { app } = await season();
    const statistics = () => app.call('history.statistics', { ticket, player: 'Ada', withCoach: true });
    const first = await statistics();
    app.restart();
    const reads = vi.spyOn(MatchFiles.prototype, 'read');
    expect(await statistics()).toEqual(first);
    expect(reads).not.toHaveBeenCalled();
    app.restart(() => rmSync(path.join(app.root, 'cache'), { recursive: true }));
    expect(await statistics()).toEqual(first);
  });

  it('count every die that was rolled', async () => {
    const { app } = await season();
    const faces: number[] = [];
    for (const { id } of (await app.call('history.list', { page: 0 })).listings) {
      const events = (await app.call('history.replay', { id })).frames.flatMap(({ beats }) =>
        beats.map(({ event }) => event as PigEvent),
      );
      faces.push(...events.flatMap((event) => ('faces' in event ? event.faces : [])));
    }
    const [report] = await app.call('history.dice', { ticket });
    expect(report.faces.map(({ seen }) => seen)).toEqual(
      [1, 2, 3, 4, 5, 6].map((face) => faces.filter((rolled) => rolled === face).length),
    );
  });
});
