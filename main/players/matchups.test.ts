import { expect, it } from 'vitest';
import { startTestApp, type TestApp } from '../testing.ts';

async function lose(app: TestApp, person: string, own: string, other: string) {
  const players = [
    { species: own, player: 'person', person },
    { species: other, player: 'perfect' },
  ];
  const { id } = await app.call('match.start', { game: 'pokemon', options: { players } });
  await app.call('match.giveUp', { id, revision: 0 });
}

it('rates a classic battle by its matchup, and a decided one not at all', async () => {
  const app = startTestApp();
  await lose(app, 'Doomed', 'Caterpie', 'Mewtwo');
  await lose(app, 'Underdog', 'Machop', 'Poliwhirl');
  await lose(app, 'Even', 'Golem', 'Pinsir');
  await lose(app, 'Favourite', 'Poliwhirl', 'Machop');
  const [{ players }] = (await app.call('players.standings', { ticket: 't', withCoach: true })).games;
  expect(players.find(({ name }) => name === 'Doomed')).toMatchObject({ lost: 1, rating: null });
  const rated = players.filter(({ rating }) => rating !== null).sort((a, b) => b.rating! - a.rating!);
  expect(rated.map(({ name }) => name)).toEqual(['Underdog', 'Even', 'Favourite']);
}, 30_000);
