import path from 'node:path';
import { expect, it } from 'vitest';
import { seededDice } from '../../../engine/core/dice.ts';
import { PLAYERS } from '../../../engine/expedition/computer/players.ts';
import type { ExpeditionAction, Run } from '../../../engine/expedition/model.ts';
import { MatchFiles } from '../../storage/match-files.ts';
import { FIRST_RELEASE, startOnSaves } from '../../storage/testing.ts';
import { startTestApp, type TestApp } from '../../testing.ts';
import { EXPEDITION } from '../../../engine/expedition/id.ts';

const start = (app: TestApp, members: string[], tier = 1) =>
  app.send('match.start', { game: EXPEDITION, options: { members, abilities: [], tier, seed: null } });

/** Makes the expert's moves as the player's own, until `isDone` or the end. */
async function travel(app: TestApp, options: object, isDone = (_run: Run) => false, handsOver = false) {
  const { id } = await app.call('match.start', {
    game: EXPEDITION,
    options: { members: [], abilities: [], tier: 1, seed: 1, ...options },
  });
  const dice = seededDice(1);
  const planned: ExpeditionAction[] = [];
  for (;;) {
    const { state, revision } = new MatchFiles(app.services.data).readEnds(id).last;
    const run = state as Run;
    const at = { id, revision };
    if (run.scene.type === 'end' || isDone(run)) return at;
    if (run.scene.type === 'fight' && run.scene.delegated) await app.call('match.advance', { ...at, all: true });
    else {
      if (planned.length === 0)
        planned.push(
          ...(handsOver && run.scene.type === 'fight'
            ? [{ type: 'delegate' as const }]
            : PLAYERS[run.scene.type === 'fight' ? 'expert' : 'simple'](run, dice)),
        );
      await app.call('match.act', { ...at, action: planned.shift() });
    }
  }
}

it('records a win, opens the next tier and sends experience home once', async () => {
  const app = startTestApp();
  const before = await app.call('roster.createStarters', null);
  expect(await start(app, before.party, 2)).toMatchObject({ error: { code: 'tier-closed' } });
  const { id } = await travel(app, { members: before.party });
  const record = await app.call('expedition.record', null);
  expect(record).toMatchObject({ highestOpenTier: 2, bestTiers: { rogue: 1, wizard: 0 }, unfinished: [] });
  expect(record.runs).toMatchObject([{ id, result: 'won', handedOver: false, seed: 1 }]);
  expect(record.feats).toEqual(expect.arrayContaining(['dragonslayer', 'dryLand']));
  const home = await app.call('roster.get', null);
  home.entries.forEach(({ character }, index) => {
    expect(character.level).toBeGreaterThan(1);
    expect(character.inventory).toEqual(before.entries[index].character.inventory);
  });
  app.restart();
  await app.call('match.open', { id });
  expect([await app.call('roster.get', null), await app.call('expedition.record', null)]).toEqual([home, record]);
  const next = await travel(app, { members: before.party, tier: 2 }, () => true);
  expect(new MatchFiles(app.services.data).readEnds(next.id).last.state).toMatchObject({ feats: record.feats });
}, 120_000);

it('leaves characters free, and pays one who is in a battle once it is over', async () => {
  const app = startTestApp();
  const { party } = await app.call('roster.createStarters', null);
  const at = await travel(app, { members: party }, ({ region }) => region === 1);
  const options = { members: [party[0]], enemies: [{ kind: 'goblin', count: 1 }], mode: 'automatic' };
  const battle = await app.call('match.start', { game: 'party', options });
  await app.call('match.giveUp', at);
  const earned = async () => (await app.call('roster.get', null)).entries.map(({ character }) => character.experience);
  const [{ experience, result }] = (await app.call('expedition.record', null)).runs;
  expect([result, experience > 0]).toEqual(['given up', true]);
  expect(await earned()).toEqual([0, experience, experience, experience]);
  await app.call('match.giveUp', { id: battle.id, revision: 0 });
  app.restart();
  expect(await earned()).toEqual(Array(4).fill(experience));
  expect(await earned()).toEqual(Array(4).fill(experience));
}, 120_000);

it('pays and unlocks nothing for fights that were handed over', async () => {
  const app = startTestApp();
  await app.call('match.giveUp', await travel(app, { dealt: 7 }, ({ region }) => region === 1, true));
  expect(await app.call('expedition.record', null)).toMatchObject({
    feats: [],
    runs: [{ handedOver: true, experience: 0 }],
  });
}, 120_000);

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
