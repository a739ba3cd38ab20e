import { rmSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { winnerOf } from '../../engine/core/seats.ts';
import type { PigEvent } from '../../engine/pig/model.ts';
import { startBattle } from '../games/party/roster/testing.ts';
import { MatchFiles } from '../storage/match-files.ts';
import { startTestApp } from '../testing.ts';
import { finishedPig, pigOptions, playTimidly } from './testing.ts';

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
    await app.call('history.delete', { id });
    expect([await held(), (await app.call('history.list', { page: 0 })).total]).toEqual([0, 0]);
    expect(await app.send('match.advance', { id, revision: 0, all: true })).toMatchObject({
      error: { code: 'no-match' },
    });
    await app.call('history.undelete', { id });
    expect([await held(), (await app.call('history.list', { page: 0 })).total]).toEqual([4, 1]);
  });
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

describe('statistics and puzzles', () => {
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

  it('count only one person against the computer, and can leave out the coach', async () => {
    const { app, coached, alone } = await season();
    const score = (won: boolean) => ({ won: Number(won), drawn: 0, lost: Number(!won) });
    const review = await app.call('history.review', { id: alone.id, ticket });
    expect(await app.call('history.statistics', { ticket, withCoach: true })).toMatchObject([
      {
        game: 'pig',
        results: [
          { opponent: 'easy', ...score(winnerOf(coached.end.outcome!) === 0) },
          { opponent: 'perfect', ...score(winnerOf(alone.end.outcome!) === 1) },
        ],
        costs: [
          { id: coached.id, coached: true },
          { id: alone.id, coached: false, cost: review.players[1].cost },
        ],
      },
    ]);
    expect(await app.call('history.statistics', { ticket, withCoach: false })).toMatchObject([
      { results: [{ opponent: 'perfect' }] },
    ]);
  });

  it("set the person's worst decisions, worst first", async () => {
    const { app, alone } = await season();
    const { decisions } = await app.call('history.review', { id: alone.id, ticket });
    const worst = decisions.filter(({ side, grade }) => side === 1 && grade).sort((a, b) => b.cost - a.cost);
    const puzzles = await app.call('history.puzzles', { ticket, game: 'pig', withCoach: false });
    expect(puzzles.length).toBeGreaterThan(0);
    expect(puzzles.map(({ decision }) => decision)).toEqual(worst.slice(0, puzzles.length));
  });

  it('read each match once, and come out the same without their cache', async () => {
    const { app } = await season();
    const statistics = () => app.call('history.statistics', { ticket, withCoach: true });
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
