import { expect, it } from 'vitest';
import { playedBy } from '../history/testing.ts';
import { startTestApp, type TestApp } from '../testing.ts';

async function nightOf(names: string[], goal: number) {
  const app = startTestApp();
  await playedBy(app, names.slice(0, 2), 0);
  await app.call('players.setTable', { names });
  await app.call('night.start', { goal });
  return app;
}
const wins = async (app: TestApp) =>
  Object.fromEntries((await app.call('night.score', null)).scores.map(({ name, wins }) => [name, wins]));

it('counts only what the table plays among itself, from its start until someone reaches the goal', async () => {
  const app = await nightOf(['Ada', 'Bo', 'Cy'], 2);
  await playedBy(app, ['Ada', 'easy'], 0);
  await playedBy(app, ['Ada', 'Stranger'], 0);
  await playedBy(app, ['Ada', 'Bo', 'easy'], 2);
  await playedBy(app, ['Ada', 'Bo', 'Cy'], 1);
  app.restart();
  expect([await wins(app), (await app.call('night.score', null)).isWon]).toEqual([{ Ada: 0, Bo: 1, Cy: 0 }, false]);
  await playedBy(app, ['Bo', 'Cy'], 0);
  await playedBy(app, ['Ada', 'Cy'], 0);
  expect([await wins(app), (await app.call('night.score', null)).isWon]).toEqual([{ Ada: 0, Bo: 2, Cy: 0 }, true]);
  await app.call('night.end', null);
  expect(await app.call('night.score', null)).toBeNull();
});

it('follows a change of name, and takes back the win of a deleted match', async () => {
  const app = await nightOf(['Ada', 'Bo'], 3);
  const { id } = await playedBy(app, ['Ada', 'Bo'], 0);
  await playedBy(app, ['Ada', 'Bo'], 0);
  await app.call('players.rename', { name: 'Ada', to: 'Adele' });
  await app.call('history.delete', { ids: [id], keepResults: false });
  expect(await wins(app)).toEqual({ Adele: 1, Bo: 0 });
});

it('gives the next game for two to those who sat the last one out', async () => {
  const app = await nightOf(['Ada', 'Bo', 'Cy', 'Di'], 3);
  await playedBy(app, ['Ada', 'Bo'], 0);
  expect((await app.call('players.people', null)).table).toEqual(['Cy', 'Di', 'Ada', 'Bo']);
});

it('needs two players', async () => {
  expect(await startTestApp().send('night.start', { goal: 3 })).toMatchObject({ error: { code: 'too-few' } });
});
