import { describe, expect, it } from 'vitest';
import { appAt, finishedPig, pigOptions, playedBy } from '../history/testing.ts';
import { startOnSaves } from '../storage/testing.ts';
import { startTestApp, type TestApp } from '../testing.ts';

const names = async (app: TestApp) => (await app.call('players.names', null)).names;
const standings = (app: TestApp) => app.call('players.standings', { ticket: 'ticket', withCoach: true });
const ladder = async (app: TestApp) => (await standings(app)).games[0]?.players ?? [];
const wins = async (app: TestApp) => Object.fromEntries((await ladder(app)).map(({ name, won }) => [name, won]));

describe('names', () => {
  it('are saved by being played under, however they are typed, the latest first', async () => {
    const app = startTestApp();
    await playedBy(app, ['Zoë', 'Bo'], 0);
    await playedBy(app, ['Cy', ' ZOE\u0308 '], 1);
    expect([await names(app), await wins(app)]).toEqual([['Cy', 'Zoë', 'Bo'], { Zoë: 2, Bo: 0, Cy: 0 }]);
  });

  it('come from the matches of the first release too', async () => {
    expect((await standings(startOnSaves().app)).games.map(({ game }) => game)).toContain('pig');
  });

  it('cannot be in two seats', async () => {
    await expect(playedBy(startTestApp(), ['Ada', 'Bo', 'ada'], 0)).rejects.toThrow('Two seats cannot both be ada');
  });

  it('can be changed, which frees the old one for someone new', async () => {
    const app = startTestApp();
    await playedBy(app, ['Sam', 'Bo'], 0);
    await app.call('players.rename', { name: 'Sam', to: ' Big  Sam ' });
    expect((await app.call('players.names', null)).former).toEqual([{ was: 'Sam', now: 'Big Sam' }]);
    await playedBy(app, ['Sam', 'Bo'], 1);
    app.restart();
    expect(await wins(app)).toEqual({ 'Big Sam': 1, Sam: 0, Bo: 1 });
    expect(await app.send('players.rename', { name: 'Bo', to: ' ' })).toMatchObject({ error: { code: 'name-empty' } });
  });

  it('goes into a rematch as it is today', async () => {
    const app = startTestApp();
    await playedBy(app, ['Sam', 'Bo'], 0);
    await app.call('players.rename', { name: 'Sam', to: 'Samira' });
    const [{ id }] = (await app.call('history.list', { page: 0 })).listings;
    const { position } = await app.call('match.open', await app.call('match.rematch', { id }));
    expect(position.seats.map(({ name }) => name).sort()).toEqual(['Bo', 'Samira']);
  });

  it('can be merged, without a result against oneself, and parted again', async () => {
    const app = startTestApp();
    for (const table of [
      ['Ada', 'Bo'],
      ['Adda', 'Bo'],
      ['Ada', 'Adda'],
    ])
      await playedBy(app, table, 0);
    const before = await standings(app);
    const { change } = await app.call('players.rename', { name: 'Adda', to: 'Ada' });
    expect(await ladder(app)).toMatchObject([
      { name: 'Ada', won: 2, lost: 0 },
      { name: 'Bo', lost: 2 },
    ]);
    await app.call('players.undo', { change });
    expect(await standings(app)).toEqual(before);
  });

  it("can be removed, which leaves the opponents' results, and restored", async () => {
    const app = startTestApp();
    await playedBy(app, ['Ada', 'Bo'], 0);
    await app.call('players.remove', { name: 'Bo' });
    expect([await names(app), await wins(app)]).toEqual([['Ada'], { Ada: 1 }]);
    app.restart();
    const [{ kind, id, name }] = await app.call('trash.list', null);
    await app.call('trash.restore', { kind, id });
    expect([name, await names(app)]).toEqual(['Bo', ['Ada', 'Bo']]);
  });
});

describe('standings', () => {
  it('count wins, streaks and head-to-head results, and rank by rating', async () => {
    const app = startTestApp();
    for (const winner of [0, 0, 0, 1, 0]) await playedBy(app, ['Ada', 'Bo', 'Cy'], winner);
    const [ada, bo, cy] = await ladder(app);
    expect(ada).toMatchObject({ name: 'Ada', won: 4, lost: 1, streak: 1, longestStreak: 3, isProvisional: true });
    expect(bo.against).toMatchObject([
      { name: 'Ada', won: 1, lost: 4 },
      { name: 'Cy', won: 1, lost: 0 },
    ]);
    expect([ada.rating > 1500, cy.rating < 1500]).toEqual([true, true]);
  });

  it('rate against computer levels that stay where they are', async () => {
    const app = startTestApp();
    await playedBy(app, ['Ada', 'easy'], 1);
    await playedBy(app, ['Bo', 'perfect'], 1);
    const [{ players, marks }] = (await standings(app)).games;
    expect(players.map(({ name }) => name)).toEqual(['Bo', 'Ada']);
    await playedBy(app, ['Bo', 'perfect'], 1);
    expect((await standings(app)).games[0].marks).toEqual(marks);
  });

  it('leave out practice and matches between computers', async () => {
    const app = startTestApp();
    await finishedPig(app, pigOptions('easy', 'normal'));
    const { id } = await app.call('match.start', { game: 'pig', options: pigOptions(), practice: true });
    await app.call('match.giveUp', { id, revision: 0 });
    expect([await standings(app), await app.call('players.month', { id })]).toEqual([{ games: [], kept: 0 }, null]);
  });

  it('keep the results of deleted matches only when asked, and count a restored one once', async () => {
    const app = startTestApp();
    const ids = [];
    for (const winner of [0, 0, 1]) ids.push((await playedBy(app, ['Ada', 'Bo'], winner)).id);
    await app.call('history.delete', { ids: ids.slice(0, 2), keepResults: true });
    await app.call('history.delete', { ids: ids.slice(2), keepResults: false });
    app.restart();
    expect([await wins(app), (await standings(app)).kept]).toEqual([{ Ada: 2, Bo: 0 }, 2]);
    await app.call('history.undelete', { id: ids[0] });
    expect(await wins(app)).toEqual({ Ada: 2, Bo: 0 });
    await app.call('history.delete', { ids: [ids[0]], keepResults: false });
    expect(await wins(app)).toEqual({ Ada: 1, Bo: 0 });
    await app.call('players.forgetKept', null);
    expect(await wins(app)).toEqual({});
  });

  it("give this month's score between the same players, in whichever seats", async () => {
    const { app, clock } = appAt('2027-02-15T12:00Z');
    await playedBy(app, ['Ada', 'Bo'], 0);
    clock.set('2027-03-15T12:00Z');
    await playedBy(app, ['Ada', 'Cy'], 0);
    await playedBy(app, ['Ada', 'Bo'], 0);
    await playedBy(app, ['Ada', 'Bo'], 1);
    expect(await app.call('players.month', await playedBy(app, ['Bo', 'Ada'], 0))).toMatchObject({
      rivals: [
        { name: 'Bo', wins: 2 },
        { name: 'Ada', wins: 1 },
      ],
      draws: 0,
    });
  });
});
