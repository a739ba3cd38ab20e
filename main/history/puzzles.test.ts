import { expect, it } from 'vitest';
import type { BattleView } from '../../engine/pokemon/view.ts';
import type { Puzzle } from '../../preload/calls/statistics.ts';
import type { TestApp } from '../testing.ts';
import { dueDay } from './intervals.ts';
import { appAt, finishedPig, pigOptions } from './testing.ts';

const ticket = 'ticket';
const dueFor = (app: TestApp, player = 'Ada', utcOffset = 0) =>
  app.call('history.puzzles', { ticket, player, withCoach: true, utcOffset });
const answer = (app: TestApp, { id, revision, decision }: Puzzle, isRight: boolean, utcOffset = 0) =>
  app.call('history.answerPuzzle', { id, revision, action: decision[isRight ? 'best' : 'chosen'].action, utcOffset });

it("sets each player's own worst decisions, worst first, each with a reason", async () => {
  const { app } = appAt('2027-03-01T12:00Z');
  const { id } = await finishedPig(app, pigOptions('person', 'person'));
  const { decisions } = await app.call('history.review', { id, ticket });
  for (const [seat, player] of ['Ada', 'Bo'].entries()) {
    const worst = decisions.filter(({ side, grade }) => side === seat && grade).sort((a, b) => b.cost - a.cost);
    const { puzzles } = await dueFor(app, player);
    expect(puzzles.map(({ decision }) => decision)).toEqual(worst.slice(0, 5));
    expect(puzzles.map(({ decision }) => decision.reason)).toEqual(Array(5).fill(expect.any(String)));
  }
});

it('sets mistakes from a classic Pokémon battle too', async () => {
  const { app } = appAt('2027-03-01T12:00Z');
  const players = ['Golem', 'Pinsir'].map((species) => ({ species, player: 'person', person: `${species} fan` }));
  const { id } = await app.call('match.start', { game: 'pokemon', options: { players } });
  for (let { position } = await app.call('match.open', { id }); !position.outcome;) {
    const { fighters, state } = position.view as BattleView;
    const action = { move: fighters[state.mover].moves[Math.floor(position.revision / 2) % 4].name };
    ({ position } = await app.call('match.act', { id, revision: position.revision, action }));
  }
  const [puzzle] = [...(await dueFor(app, 'Golem fan')).puzzles, ...(await dueFor(app, 'Pinsir fan')).puzzles];
  expect(puzzle).toMatchObject({ game: 'pokemon', decision: { reason: expect.any(String) } });
  expect(await answer(app, puzzle, true)).toMatchObject({ isRight: true });
});

it('brings a mistake back at growing intervals, across restarts, until it is solved', async () => {
  const { app, clock } = appAt('2027-03-01T12:00Z');
  await finishedPig(app);
  const [puzzle] = (await dueFor(app)).puzzles;
  const isDue = async () => (await dueFor(app)).puzzles[0].revision === puzzle.revision;
  const gaps = [];
  for (const isRight of [false, true, true, true]) {
    expect(await isDue()).toBe(true);
    const { backInDays } = await answer(app, puzzle, isRight);
    gaps.push(backInDays);
    app.restart();
    clock.time += ((backInDays ?? 1000) - 1) * 86_400_000;
    expect(await isDue()).toBe(false);
    clock.time += 86_400_000;
  }
  expect(gaps).toEqual([1, expect.any(Number), expect.any(Number), null]);
  expect([gaps[1]! > 1, gaps[2]! > gaps[1]!]).toEqual([true, true]);
  expect(await dueFor(app)).toMatchObject({ solved: 1, due: 4 });
});

it("goes by the player's midnight, and counts one answer a day whatever the time zone", async () => {
  const { app, clock } = appAt('2027-03-01T22:50Z');
  await finishedPig(app);
  const [puzzle] = (await dueFor(app, 'Ada', 60)).puzzles;
  await answer(app, puzzle, false, 60);
  expect(await answer(app, puzzle, true, 60)).toMatchObject({ isRight: true, backInDays: 1 });
  expect(await dueFor(app, 'Ada', 60)).toMatchObject({ later: 1, nextInDays: 1 });
  clock.set('2027-03-01T23:10Z');
  expect([(await dueFor(app, 'Ada', 60)).later, (await dueFor(app, 'Ada', -300)).later]).toEqual([0, 1]);
});

it('starts again after a wrong answer', () => {
  const attempts = [true, true, false, true, true].map((isRight, index) => ({ day: 100 + 20 * index, isRight }));
  expect([dueDay(attempts.slice(0, 3)), dueDay(attempts)! > 180]).toEqual([141, true]);
});
