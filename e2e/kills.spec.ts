// Kills the app at random moments of play and roster edits. `npm run soak` does it 100 times; the tests, a few.
import { seededDice } from '../engine/core/dice.ts';
import type { BattleOptions } from '../engine/party/battle/model.ts';
import type { BattleView } from '../engine/party/battle/view.ts';
import type { Combatant } from '../engine/party/character.ts';
import type { Bridge } from '../preload/contract.ts';
import { expect, test, type Hall } from './support/app.ts';

/** What the page has been told is done: counters, and the revision of each match. */
type Shown = Record<string, number>;

/** Runs in the page, as fast as main answers, and reports each answer. */
async function playAndEdit() {
  const call = (async (name, input) => {
    const result = await (window as unknown as { dicehall: Bridge }).dicehall.call(name, input);
    if (!result.ok) throw new Error(result.error.message);
    return result.value;
  }) as Hall['call'];
  const shown = (key: string, value: number) => console.info(JSON.stringify({ [key]: value }));

  async function finish(id: string) {
    let { position } = await call('match.open', { id });
    while (!position.outcome) {
      shown(id, position.revision);
      ({ position } = await call('match.advance', { id, revision: position.revision, all: false }));
    }
    shown(id, position.revision);
  }

  for (;;) {
    for (const { id } of await call('match.unfinished', null)) await finish(id);
    const { party } = await call('roster.get', null);
    const [{ id, revision, character }] = (await call('roster.rest', { ids: party })).entries;
    const name = (Number(character.name) || 0) + 1;
    await call('roster.rename', { id, revision, name: `${name}` });
    shown('name', name);
    const { entries } = await call('roster.addItem', { id, revision: revision + 1, item: 'token', count: 1 });
    shown('tokens', entries[0].character.inventory.at(-1)!.count);
    await call('match.start', { game: 'party', options: { members: party, enemies: [{ kind: 'goblin', count: 4 }] } });
  }
}

const growth = ({ level, experience, maxHp, stats }: Combatant) => ({ level, experience, maxHp, stats });

async function check(hall: Hall, shown: Shown) {
  const { name = 0, tokens = 0, ...revisions } = shown;
  const { entries } = await hall.call('roster.get', null);
  const { character } = entries[0];
  expect(Number(character.name) || 0).toBeGreaterThanOrEqual(name);
  expect(character.inventory.find(({ item }) => item === 'token')?.count ?? 0).toBeGreaterThanOrEqual(tokens);
  for (const [id, revision] of Object.entries(revisions)) {
    expect((await hall.call('match.open', { id })).position.revision).toBeGreaterThanOrEqual(revision);
  }

  // Each battle began where the one before it ended, and the roster stands where the last one did.
  let after = entries.map((entry) => growth(entry.character));
  for (const [index, { id }] of (await hall.call('history.list', { page: 0 })).listings.entries()) {
    const { position, options } = await hall.call('match.open', { id });
    const began = (options as BattleOptions).party.map(growth);
    expect(after).toEqual(
      position.outcome ? (position.view as BattleView).heroes.map(({ now }) => growth(now)) : began,
    );
    if (index === 0) expect(entries[0].battle).toBe(position.outcome ? null : id);
    after = began;
  }
  expect(await hall.call('app.alerts', null)).toEqual([]);
}

test('loses nothing that was shown, and applies no result twice, however it is killed', async ({ hall }, {
  project,
}) => {
  const kills = project.name === 'soak' ? 100 : 4;
  test.setTimeout(kills * 60_000);
  const moments = seededDice(6);
  let actions = 0;
  await hall.call('roster.createStarters', null);

  for (let kill = 0; kill < kills; kill++) {
    const shown: Shown = {};
    hall.page.on('console', (message) => {
      if (message.type() === 'info' && ++actions) Object.assign(shown, JSON.parse(message.text()));
    });
    const pid = await hall.app.evaluate(() => process.pid);
    const goal = actions + moments.roll(40);
    await hall.page.evaluate(`void (${playAndEdit})()`);
    // The page runs on while this waits, so the kill lands at no particular point of its work.
    await expect.poll(() => actions, { intervals: [moments.roll(30)] }).toBeGreaterThanOrEqual(goal);
    await hall.kill(pid);
    await hall.launch();
    await check(hall, shown);
  }
  console.log(`${kills} kills during ${actions} actions`);
});
