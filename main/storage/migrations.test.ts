// A later Dicehall, whose duels have one more field, meets what this one and the first release stored.
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import type { Dice } from '../../engine/core/dice.ts';
import { duel } from '../../engine/duel/game.ts';
import { stateSchema, type DuelState } from '../../engine/duel/model.ts';
import { playRound, setup } from '../../engine/duel/rules.ts';
import { scratchFolder, startTestApp, type TestApp } from '../testing.ts';
import { FIRST_RELEASE, linesOf, startOnSaves } from './testing.ts';

const RELEASED = path.join(FIRST_RELEASE, 'every-kind');
const id = '0mywpix02-duel-played-acf0cc5e';

function upgrade() {
  const before = { ...duel, migrations: duel.migrations };
  onTestFinished(() => void Object.assign(duel, before));
  const rules = {
    setup,
    act: (state: DuelState, _action: unknown, dice: Dice) => {
      const turn = playRound(state, dice);
      return { ...turn, state: { ...turn.state, weather: 'rain' } };
    },
  };
  Object.assign(duel, {
    rules,
    migrations: [
      ...(before.migrations ?? []),
      { state: (older: object) => ({ ...older, weather: 'fair' }), changesPlay: true },
    ],
    schemas: { ...duel.schemas, state: stateSchema.extend({ weather: z.string() }) },
  });
}

async function weathers(app: TestApp, id: string) {
  return (await app.call('history.replay', { id })).frames.map(
    ({ position }) => (position.view as { weather: string }).weather,
  );
}

it('migrates a match in History, and adds no step under its old header', async () => {
  const { app } = startOnSaves(RELEASED);
  await app.call('match.open', { id });
  app.restart(upgrade);
  expect((await app.call('history.list', { game: 'duel', page: 0 })).listings).toHaveLength(1);
  await app.call('match.act', { id, revision: 3, action: { type: 'round' } });
  app.restart();
  expect([await weathers(app, id), app.alerts()]).toEqual([['fair', 'fair', 'fair', 'fair', 'rain'], []]);
  const [header] = linesOf(path.join(app.root, `saves/matches/unfinished/${id}.jsonl`));
  expect(JSON.parse(header).rules).toBe(duel.migrations!.length + 1);
});

it('migrates a match file and a backup', async () => {
  const { app: before } = startOnSaves(RELEASED);
  const after = startTestApp();
  const file = path.join(scratchFolder(), 'duel.dicehall-match');
  before.desktop.chooseSavePath.mockResolvedValue(file);
  await before.call('history.export', { id });
  upgrade();

  const [arrival] = (await after.openFiles(file)) as { id: string }[];
  expect(await weathers(after, arrival.id)).toEqual(['fair', 'fair', 'fair', 'fair']);
  after.desktop.ask.mockResolvedValue(0);
  await after.openFiles(path.join(RELEASED, 'example.dicehall-backup'));
  expect(await weathers(after, id)).toEqual(['fair', 'fair', 'fair', 'fair']);
});
