import { cpSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { LOOK_CHOICES } from '../../cast/look.ts';
import { appAt, finishedPig, pigOptions, playedBy } from '../history/testing.ts';
import { EVERYDAY, startOnSaves } from '../storage/testing.ts';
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

describe('a player is one person', () => {
  const restorePlayer = async (app: TestApp) => {
    const { kind, id } = (await app.call('trash.list', null)).find(({ kind }) => kind === 'player');
    await app.call('trash.restore', { kind, id });
  };

  it.each([
    ['Tamsin', 'Tamsin\u200e'],
    ['Işık', 'IŞIK'],
    ['İpek', 'ipek'],
    ['Weiß', 'WEISS'],
    ['WEIẞ', 'weiss'],
    ['Οδυσσέας', 'ΟΔΥΣΣΈΑΣ'],
    ['Rose', 'Ro\u00adse\u2060'],
  ])('as %s and as %s', async (first, second) => {
    const app = startTestApp();
    for (const name of [first, second]) await playedBy(app, [name, 'Bo'], 0);
    expect(await wins(app)).toEqual({ [first]: 2, Bo: 0 });
  });

  it.each([
    ['Adele', { Ada: 1, Adele: 0, Bo: 1 }],
    ['Ada', { 'Ada 2': 1, Ada: 0, Bo: 1 }],
  ])('when restored after a namesake has come, who is now %s', async (to, expected) => {
    const app = startTestApp();
    await playedBy(app, ['Ada', 'Bo'], 0);
    await app.call('players.remove', { name: 'Ada' });
    await playedBy(app, ['Ada', 'Bo'], 1);
    await app.call('players.rename', { name: 'Ada', to });
    app.restart();
    await restorePlayer(app);
    expect(await wins(app)).toEqual(expected);
  });

  it('when an earlier release removed them, and renamed their namesake', async () => {
    const { app } = startOnSaves(EVERYDAY);
    cpSync(path.join(EVERYDAY, 'deleted'), path.join(app.root, 'deleted'), { recursive: true });
    await restorePlayer(app);
    await app.call('players.rename', { name: 'Bo', to: 'Boris' });
    const { players } = (await standings(app)).games.find(({ game }) => game === 'pig');
    expect(players.map(({ name, won, lost }) => [name, won, lost])).toEqual([
      ['Cy', 1, 0],
      ['Boris', 1, 1],
      ['Cyril', 0, 1],
    ]);
  });

  it('whatever the clock said when they played or trained', async () => {
    const { app, clock } = appAt('2028-03-01T12:00Z');
    const train = async (player: string) => {
      let day = await app.call('pig.training', { player, utcOffset: 0 });
      for (let index = 0; index < 5; index++)
        day = await app.call('pig.answer', { player, utcOffset: 0, day: day.day, index, answer: 'roll' });
      return day.streak;
    };
    await playedBy(app, ['Ada', 'Bo'], 0);
    await train('Ada');
    clock.set('2027-03-01T12:00Z');
    await train('Ada');
    await app.call('players.rename', { name: 'Ada', to: 'Adele' });
    await app.call('players.remove', { name: 'Bo' });
    clock.set('2027-03-02T12:00Z');
    expect([await wins(app), await train('Adele')]).toEqual([{ Adele: 1 }, 2]);
  });

  it('whose month’s score takes no more work after a hundred renames', async () => {
    const app = startTestApp();
    let match;
    for (let count = 0; count < 20; count++) match = await playedBy(app, ['Ada 0', 'Bo'], 0);
    const namesCompared = async () => {
      await app.call('players.month', match);
      const spy = vi.spyOn(String.prototype, 'normalize');
      expect((await app.call('players.month', match)).rivals[0].wins).toBe(20);
      const { length } = spy.mock.calls;
      spy.mockRestore();
      return length;
    };
    const before = await namesCompared();
    for (let count = 0; count < 100; count++)
      await app.call('players.rename', { name: `Ada ${count}`, to: `Ada ${count + 1}` });
    expect(await namesCompared()).toBe(before);
  });

  it('with colours that are easy to tell apart', async () => {
    const app = startTestApp();
    await app.call('players.setTable', { names: ['Player 1', 'Player 2'] });
    const { looks } = await app.call('players.people', null);
    expect(looks.map(({ look }) => LOOK_CHOICES.clothes[look.clothes].name)).toEqual(['Pink', 'Blue']);
  });

  it('with a colour of their own, which outlasts a change of name', async () => {
    const app = startTestApp();
    await app.call('players.setTable', { names: ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'] });
    const { looks } = await app.call('players.people', null);
    expect(new Set(looks.map(({ look }) => look.clothes)).size).toBe(6);
    await app.call('players.rename', { name: 'Ada', to: 'Adele' });
    await app.call('players.remove', { name: 'Bo' });
    app.restart();
    const now = await app.call('players.people', null);
    expect([now.table, now.looks[0].look]).toEqual([['Adele', 'Cy', 'Di', 'Ed', 'Flo'], looks[0].look]);
  });
});

describe('standings', () => {
  it('put whoever has won more first, whatever the ratings say', async () => {
    const app = startTestApp();
    for (const winner of [0, 0, 1]) await playedBy(app, ['Ada', 'Bo'], winner);
    expect((await ladder(app)).map(({ name }) => name)).toEqual(['Ada', 'Bo']);
  });

  it('count wins, streaks and head-to-head results, and rank by wins', async () => {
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
