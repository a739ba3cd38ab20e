import { expect, it } from 'vitest';
import { MatchFiles } from '../storage/match-files.ts';
import { snapshot, startTestApp } from '../testing.ts';
import { startBattle } from '../games/party/roster/testing.ts';

const round = { type: 'round' };

it('continues after a restart with the very same dice', async () => {
  const logs = [];
  for (const restarts of [false, true]) {
    const app = startTestApp();
    const id = await startBattle(app);
    await app.call('match.act', { id, revision: 0, action: round });
    if (restarts) app.restart();
    await app.call('match.advance', { id, revision: 1, all: true });
    logs.push((await app.call('match.open', { id })).log);
  }
  expect(logs[0].length).toBeGreaterThan(10);
  expect(logs[1]).toEqual(logs[0]);
});

it('plays a double click once, and changes nothing for an illegal action', async () => {
  const app = startTestApp();
  const id = await startBattle(app);
  const click = () => app.send('match.act', { id, revision: 0, action: round });
  expect(await Promise.all([click(), click()])).toMatchObject([{ ok: true }, { error: { code: 'stale' } }]);
  const before = snapshot(app.root);
  expect(await app.send('match.act', { id, revision: 1, action: { type: 'win' } })).toMatchObject({
    error: { code: 'illegal' },
  });
  expect(snapshot(app.root)).toEqual(before);
});

it('never shows the seed or the generator to a screen', async () => {
  const app = startTestApp();
  const id = await startBattle(app);
  const shown = [await app.call('match.act', { id, revision: 0, action: round }), await app.call('match.open', { id })];
  const { dice } = new MatchFiles(app.services.data).readEnds(id).last;
  for (const secret of ['"seed":', ...dice.map(String)]) expect(JSON.stringify(shown)).not.toContain(secret);
});

it('can be given up, and then offers a rematch', async () => {
  const app = startTestApp();
  const id = await startBattle(app);
  const { position } = await app.call('match.giveUp', { id, revision: 0 });
  expect(position.outcome).toEqual({ placings: [2, 1], text: "Brunna's party gave up" });
  expect(await app.send('match.act', { id, revision: 1, action: round })).toMatchObject({ error: { code: 'over' } });
  const rematch = await app.call('match.rematch', { id });
  expect((await app.call('match.unfinished', null)).map((listing) => listing.id)).toEqual([rematch.id]);
});

it('puts a message beside each option at fault', async () => {
  const app = startTestApp();
  expect(
    await app.call('match.check', { game: 'party', options: { members: [], enemies: [{ kind: 'goblin', count: 0 }] } }),
  ).toEqual({
    party: 'Pick at least one character.',
    'enemies.0.count': 'Enter a whole number from 1 to 1,000.',
  });
});
