import path from 'node:path';
import { expect, it } from 'vitest';
import { EXPEDITION } from '../../../engine/expedition/id.ts';
import { MatchFiles } from '../../storage/match-files.ts';
import { FIRST_RELEASE, startOnSaves } from '../../storage/testing.ts';
import { startTestApp, type TestApp } from '../../testing.ts';
import { playOn, travel } from './testing.ts';

const start = (app: TestApp, members: string[], tier = 1) =>
  app.send('match.start', { game: EXPEDITION, options: { members, abilities: [], tier, seed: null } });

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

it('plays a run of the second release on to its end', async () => {
  const { app } = startOnSaves(path.join(FIRST_RELEASE, '../version-2/expedition'));
  const [id] = (await app.call('expedition.record', null)).unfinished;
  await playOn(app, id);
  app.restart();
  const { runs, unfinished } = await app.call('expedition.record', null);
  expect([runs[0].id, runs[0].fightsWon > 0, unfinished, app.alerts()]).toEqual([id, true, [], []]);
}, 120_000);
