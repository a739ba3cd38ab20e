import { expect, it } from 'vitest';
import { startTestApp } from '../../testing.ts';
import { playOn, startTactics } from './testing.ts';

const READER = { opponent: 'reader' };

async function memoryIn(app, id) {
  return (await app.call('match.open', { id })).options.memory;
}

/** The stance with which Reader has seen the player open a duel, and how often. */
async function openingsOf(app, name) {
  const memory = await memoryIn(app, await startTactics(app, [name, ''], READER));
  const openings = memory.filter(({ occasion, used }) => occasion === 'opening' && used > 0);
  return Object.fromEntries(openings.map(({ stance, used }) => [stance, used]));
}

it('has Reader remember each player from either seat, through a restart, but not from practice', async () => {
  const app = startTestApp();
  await playOn(app, await startTactics(app, ['Ada', 'Bo'], { opponent: 'person' }));
  await playOn(app, await startTactics(app, ['Ada', 'Bo'], { opponent: 'easy' }));
  await playOn(app, await startTactics(app, ['Ada', 'Bo'], READER, true));
  app.restart();
  expect(await openingsOf(app, ' ada')).toEqual({ heavy: 2 });
  expect(await openingsOf(app, 'Bo')).toEqual({ strike: 1 });
  expect(await openingsOf(app, 'Cy')).toEqual({});
});

it('follows a player through a change of name and a merger, and forgets them when they are removed', async () => {
  const app = startTestApp();
  await playOn(app, await startTactics(app, ['Ada', 'Bo'], { opponent: 'person' }));
  await app.call('players.rename', { name: 'Ada', to: 'Cy' });
  expect([await openingsOf(app, 'Cy'), await openingsOf(app, 'Ada')]).toEqual([{ heavy: 1 }, {}]);
  await app.call('players.rename', { name: 'Bo', to: 'Cy' });
  expect(await openingsOf(app, 'Cy')).toEqual({ heavy: 1, strike: 1 });
  await app.call('players.remove', { name: 'Cy' });
  expect(await openingsOf(app, 'Cy')).toEqual({});
});

it('learns over rematches, says what it noticed, and forgets deleted matches', async () => {
  const app = startTestApp();
  const ids = [await startTactics(app, ['Ada', ''], READER)];
  for (let played = 0; played < 4; played++) {
    await playOn(app, ids[played]);
    ids.push((await app.call('match.rematch', { id: ids[played] })).id);
  }
  const { view } = await playOn(app, ids[4]);
  expect(view.remarks[0]).toMatch(/^[^.]+, you use (Heavy|Guard) every time\.$/);
  await app.call('history.delete', { ids, keepResults: true });
  expect(await openingsOf(app, 'Ada')).toEqual({});
});

it('takes no memory from a screen, and names a field that is at fault', async () => {
  const app = startTestApp();
  const memory = [{ occasion: 'any', stance: 'guard', open: 9, used: 9 }];
  expect(await memoryIn(app, await startTactics(app, ['Ada', ''], { ...READER, memory }))).toEqual([]);
  const fighters = [61, 14].map((hp) => ({ name: '', hp, hit: 12, die: 6 }));
  expect(await app.call('match.check', { game: 'tactics', options: { fighters, bestOf: 1, ...READER } })).toEqual({
    'fighters.0.hp': 'Enter a whole number from 1 to 60.',
  });
});

it('rates Tactics and weighs its choices, but only tallies the classic duel', async () => {
  const app = startTestApp();
  await playOn(app, await startTactics(app, ['Ada', ''], { opponent: 'perfect', bestOf: 3 }));
  const fighters = ['Ada', 'Bo'].map((name, side) => ({ name, hp: side === 0 ? 500 : 1, hit: 12, die: 6 }));
  const { id } = await app.call('match.start', { game: 'duel', options: { fighters } });
  await app.call('match.advance', { id, revision: 0, all: true });

  const whose = { ticket: 'a', withCoach: true };
  const { games } = await app.call('players.standings', whose);
  const standing = (game) => games.find((each) => each.game === game).players.find(({ name }) => name === 'Ada');
  expect(standing('duel')).toMatchObject({ rating: null, won: 1 });
  expect(standing('tactics').rating).toBeGreaterThan(1000);
  const statistics = await app.call('history.statistics', { ...whose, player: 'Ada' });
  expect(statistics.find(({ game }) => game === 'tactics')).toMatchObject({
    settings: 'best of three',
    costs: [{ cost: expect.any(Number) }],
  });
});
