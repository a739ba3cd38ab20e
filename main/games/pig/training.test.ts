import { expect, it } from 'vitest';
import { appAt, finishedPig, pigOptions } from '../../history/testing.ts';
import type { TestApp } from '../../testing.ts';

const HONOLULU = -600;
const BERLIN = 60;
const AUCKLAND = 780;

const today = (app: TestApp, utcOffset = BERLIN, player = 'Ada') => app.call('pig.training', { player, utcOffset });

async function train(app: TestApp, utcOffset = BERLIN, player = 'Ada') {
  let state = await today(app, utcOffset, player);
  while (state.left > 0)
    state = await app.call('pig.answer', {
      player,
      utcOffset,
      day: state.day,
      index: state.answers.length,
      answer: 'roll',
    });
  return state;
}

it("starts a new day at the player's midnight, and ends the streak when a day is missed", async () => {
  const { app, clock } = appAt('2027-03-01T23:50+01:00');
  const first = await train(app);
  clock.set('2027-03-02T00:10+01:00');
  expect(await today(app)).toEqual({ day: first.day + 1, answers: [], left: 5, streak: 1 });
  expect((await train(app)).streak).toBe(2);
  app.restart();
  clock.set('2027-03-03T23:59+01:00');
  expect((await today(app)).streak).toBe(2);
  clock.set('2027-03-04T00:01+01:00');
  expect([(await today(app)).streak, (await train(app)).streak]).toEqual([0, 1]);
});

it('lets a set that was begun before midnight be finished for its own day, and takes each answer once', async () => {
  const { app, clock } = appAt('2027-03-01T23:58+01:00');
  const { day } = await today(app);
  const answer = (index: number) =>
    app.send('pig.answer', { player: 'Ada', utcOffset: BERLIN, day, index, answer: 'hold' });
  await answer(0);
  expect(await answer(0)).toMatchObject({ error: { code: 'stale' } });
  clock.set('2027-03-02T00:02+01:00');
  for (const index of [1, 2, 3, 4]) await answer(index);
  expect([(await today(app)).left, (await train(app)).streak]).toEqual([5, 2]);
  clock.set('2027-03-03T12:00+01:00');
  expect(await answer(4)).toMatchObject({ error: { code: 'over' } });
});

it('keeps a streak over a flight east that skips a date', async () => {
  const { app, clock } = appAt('2027-03-01T20:00-10:00');
  const { day } = await train(app, HONOLULU);
  clock.set('2027-03-03T09:00+13:00');
  expect(await train(app, AUCKLAND)).toMatchObject({ day: day + 2, streak: 2 });
});

it('neither loses nor doubles a day over a flight west', async () => {
  const { app, clock } = appAt('2027-03-01T09:00+13:00');
  await train(app, AUCKLAND);
  clock.set('2027-03-02T09:00+13:00');
  await train(app, AUCKLAND);
  clock.set('2027-03-01T21:00-10:00');
  expect(await today(app, HONOLULU)).toMatchObject({ left: 0, streak: 2 });
  clock.set('2027-03-03T12:00-10:00');
  expect((await train(app, HONOLULU)).streak).toBe(3);
});

it('belongs to one player, and follows a change of name', async () => {
  const { app } = appAt('2027-03-01T12:00Z');
  await train(app);
  expect([(await today(app, BERLIN, 'Bo')).left, (await app.call('players.names', null)).names]).toEqual([5, ['Ada']]);
  await app.call('players.rename', { name: 'Ada', to: 'Adele' });
  expect([(await today(app, BERLIN, 'Adele')).streak, (await today(app)).streak]).toEqual([1, 0]);
});

it("diagnoses a player's own matches at one choice of settings", async () => {
  const { app } = appAt('2027-03-01T12:00Z');
  const diagnosis = (player: string) => app.call('pig.diagnosis', { ticket: 'ticket', player, withCoach: true });
  for (const goal of [100, 100, 100, 100, 100, 100, 20]) await finishedPig(app, pigOptions('easy', 'person', goal));
  expect([await diagnosis('Ada'), await diagnosis('Bo')]).toEqual([
    null,
    { text: expect.stringContaining('too early'), matches: 6, settings: '1 die, goal 100' },
  ]);
});
