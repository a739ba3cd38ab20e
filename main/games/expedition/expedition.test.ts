import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { EXPEDITION } from '../../../engine/expedition/id.ts';
import { FIRST_RELEASE, linesOf, resealed, startOnSaves } from '../../storage/testing.ts';
import { startTestApp } from '../../testing.ts';
import { setOut, travel } from './testing.ts';

it('keeps each player’s first score on a day’s road, and opens no later day', async () => {
  const app = startTestApp({ now: () => Date.parse('2026-12-27T12:00Z') });
  const play = async (person: string, fights: number) =>
    app.call('match.giveUp', await travel(app, { daily: '2026-12-27', person }, (run) => run.fights.length === fights));
  await play('Ada', 0);
  await play('Bo', 1);
  await play('Ada', 1);
  const { dailyScores } = await app.call('expedition.record', null);
  expect(dailyScores.map(({ name, score }) => [name, score > 50])).toEqual([
    ['Bo', true],
    ['Ada', false],
  ]);
  const early = await app.send('match.start', { game: EXPEDITION, options: { tier: 1, daily: '2026-12-30' } });
  expect(early).toMatchObject({ error: { code: 'not-yet' } });
}, 120_000);

it('keeps the record of the second release', async () => {
  const { app } = startOnSaves(path.join(FIRST_RELEASE, '../version-2/expedition'));
  const { runs, enemies, unfinished } = await app.call('expedition.record', null);
  expect([runs.length, unfinished.length, enemies.length > 0, app.alerts()]).toEqual([1, 1, true, []]);
});

it('calls a saved run an expedition', async () => {
  const app = startTestApp();
  const id = await setOut(app, { dealt: 7 });
  await app.call('match.giveUp', { id, revision: 0 });
  await app.call('history.export', { id });
  expect(app.desktop.chooseSavePath.mock.lastCall![0].fileName).toMatch(/ \(expedition\)\.dicehall-match$/);
});

it('takes a run with a relic that it does not know for a newer version’s, and leaves it untouched', async () => {
  const app = startTestApp();
  const id = await setOut(app, { daily: '2027-01-01' });
  app.restart();
  const file = path.join(app.root, 'saves/matches/unfinished', `${id}.jsonl`);
  const newer = linesOf(file)
    .map((line) => `${resealed(line, (json) => JSON.parse(JSON.stringify(json).replace(/"\w+Day"/, '"moonDay"')))}\n`)
    .join('');
  expect(newer).toContain('moonDay');
  writeFileSync(file, newer);
  rmSync(app.services.data.cache, { recursive: true, force: true });
  app.restart();
  expect(await app.send('match.open', { id })).toMatchObject({ error: { code: 'newer' } });
  expect(readFileSync(file, 'utf8')).toBe(newer);
});

it('keeps what its record holds of relics, enemies and feats that it does not know', async () => {
  const app = startTestApp();
  const giveUp = async () => app.call('match.giveUp', { id: await setOut(app, { dealt: 7 }), revision: 0 });
  await giveUp();
  const file = path.join(app.root, 'saves/expeditions.json');
  const strange = '"enemies":["moth"],"relics":["moonDie"]';
  const change = (json: object) =>
    JSON.parse(
      JSON.stringify(json).replace('"enemies":[],"relics":[]', strange).replace('"feats":[]', '"feats":["moonwalk"]'),
    );
  writeFileSync(file, resealed(linesOf(file)[0], change));
  app.restart();
  await giveUp();
  expect(await app.call('expedition.record', null)).toMatchObject({
    runs: [{}, {}],
    enemies: [],
    relics: [],
    feats: [],
  });
  expect(readFileSync(file, 'utf8')).toMatch(/moth.*moonDie.*moonwalk/);
});
