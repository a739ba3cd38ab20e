import { expect, it } from 'vitest';
import type { ExpeditionView } from '../../../engine/expedition/view/view.ts';
import { startTestApp, type TestApp } from '../../testing.ts';

const start = (app: TestApp, members: string[], tier = 1) =>
  app.send('match.start', { game: 'journey', options: { members, abilities: [], tier, seed: null } });

/** Takes the first road and offer, and hands every fight to the expert, until `isDone` or the end. */
async function travel(app: TestApp, members: string[], isDone = (_view: ExpeditionView) => false) {
  const { id } = await app.call('match.start', {
    game: 'journey',
    options: { members, abilities: [], tier: 1, seed: 1 },
  });
  await app.call('match.markCoached', { id });
  let { position } = await app.call('match.open', { id });
  while (!position.outcome && !isDone(position.view as ExpeditionView)) {
    const at = { id, revision: position.revision };
    const { scene } = position.view as ExpeditionView;
    const action =
      scene.type === 'map'
        ? { type: 'travel', lane: scene.lanes[0] }
        : scene.type === 'choice'
          ? { type: 'choose', offer: scene.offers.findIndex(({ affordable }) => affordable) }
          : { type: 'delegate' };
    ({ position } =
      position.waitingFor === 'computer'
        ? await app.call('match.advance', { ...at, all: true })
        : await app.call('match.act', { ...at, action }));
  }
  return { id, revision: position.revision };
}

it('records a win, opens the next tier and sends experience home once', async () => {
  const app = startTestApp();
  const before = await app.call('roster.createStarters', null);
  expect(await start(app, before.party, 2)).toMatchObject({ error: { code: 'tier-closed' } });
  const { id } = await travel(app, before.party);
  const record = await app.call('expedition.record', null);
  expect(record).toMatchObject({ highestOpenTier: 2, bestTiers: { rogue: 1, wizard: 0 }, unfinished: [] });
  expect(record.runs).toMatchObject([{ id, result: 'won', coached: true, seed: 1 }]);
  const home = await app.call('roster.get', null);
  home.entries.forEach(({ character }, index) => {
    expect(character.level).toBeGreaterThan(1);
    expect(character.inventory).toEqual(before.entries[index].character.inventory);
  });
  app.restart();
  await app.call('match.open', { id });
  expect([await app.call('roster.get', null), await app.call('expedition.record', null)]).toEqual([home, record]);
  expect(await start(app, before.party, 2)).toMatchObject({ ok: true });
}, 120_000);

it('leaves characters free, and pays one who is in a battle once it is over', async () => {
  const app = startTestApp();
  const { party } = await app.call('roster.createStarters', null);
  const at = await travel(app, party, ({ region }) => region === 1);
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
