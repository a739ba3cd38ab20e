import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { EVERYDAY, startOnSaves } from '../../../storage/testing.ts';
import { Trash } from '../../../storage/trash.ts';
import { scratchFolder, snapshot, startTestApp, type TestApp } from '../../../testing.ts';
import { Roster } from './roster.ts';

const RUN_PAYS = 7;
// So that a run which is given up at once pays something. A real one is played in expedition.test.ts.
vi.mock('../../../../engine/expedition/road/experience.ts', async (original) => ({
  ...(await original()),
  experienceOf: () => [RUN_PAYS],
}));

const entries = async (app: TestApp) => (await app.call('roster.get', null)).entries;
const experience = async (app: TestApp) =>
  Object.fromEntries((await entries(app)).map(({ id, character }) => [id, character.experience]));
const rosterFile = (app: TestApp) => path.join(app.root, 'saves/roster.json');

/** So high a level that none is gained, and experience simply adds up. */
async function veterans() {
  const app = startTestApp();
  for (const { id, revision, character } of (await app.call('roster.createStarters', null)).entries) {
    const { name, inventory, ...figures } = character;
    await app.call('roster.edit', { id, revision, edit: { ...figures, level: 99, hp: 5000, maxHp: 5000 } });
  }
  return { app, party: (await entries(app)).map(({ id }) => id) };
}

const battle = (app: TestApp, members: string[]) =>
  app.send('match.start', { game: 'party', options: { members, enemies: [{ kind: 'goblin', count: 2 }] } });
const run = (app: TestApp, members: string[]) =>
  app.send('match.start', { game: 'journey', options: { members, abilities: [], tier: 1, seed: 1 } });

/** Ends a match, and gives what each of its members has earned by it. */
async function end(app: TestApp, id: string, members: string[]) {
  const isRun = id.includes('-journey-');
  const { position } = await (isRun
    ? app.call('match.giveUp', { id, revision: 0 })
    : app.call('match.advance', { id, revision: 0, all: true }));
  return Object.fromEntries(
    members.map((member, place) => [member, isRun ? RUN_PAYS : position.view.heroes[place].earned]),
  );
}

async function deleteHero(app: TestApp, id: string) {
  const revision = (await entries(app)).find((entry) => entry.id === id)?.revision ?? 0;
  return app.send('roster.delete', { id, revision });
}
const deleteMatch = (app: TestApp, id: string) => app.call('history.delete', { ids: [id], keepResults: false });

it('pays a hero who was in Recently deleted when the run ended', async () => {
  const { app, party } = await veterans();
  const { id } = (await run(app, party)).value;
  await deleteHero(app, party[0]);
  const earned = await end(app, id, party);
  await app.call('roster.undelete', { id: party[0] });
  expect(await experience(app)).toEqual(earned);
});

it('pays a hero who was in a battle, although the run has been deleted since', async () => {
  const { app, party } = await veterans();
  const journey = (await run(app, party)).value.id;
  const fight = (await battle(app, [party[0]])).value.id;
  await end(app, journey, party);
  await deleteMatch(app, journey);
  const earned = await end(app, fight, [party[0]]);
  const saved = JSON.parse(readFileSync(rosterFile(app), 'utf8')).data.entries[0];
  expect(saved.character.experience).toBe(RUN_PAYS + earned[party[0]]);
});

it('pays a roster that is put back after a run, and keeps the newer one', async () => {
  const { app, party } = await veterans();
  const older = readFileSync(rosterFile(app));
  const earned = await end(app, (await run(app, party)).value.id, party);
  const newer = readFileSync(rosterFile(app), 'latin1');
  app.restart(() => writeFileSync(rosterFile(app), older));
  expect(await experience(app)).toEqual(earned);
  expect(Object.values(snapshot(path.join(app.root, 'replaced')))).toEqual([newer]);
});

it('pays for a battle that was restored before its deleted hero was', async () => {
  const { app, party } = await veterans();
  const { id } = (await battle(app, party)).value;
  await deleteMatch(app, id);
  await deleteHero(app, party[1]);
  await app.call('history.undelete', { id });
  await app.call('roster.undelete', { id: party[1] });
  const earned = await end(app, id, party);
  expect([await experience(app), earned[party[1]] > 0]).toEqual([earned, true]);
});

it('pays what a run of the second release still owed, and nobody twice', async () => {
  const { app } = startOnSaves(EVERYDAY);
  const [owed, paid] = await entries(app);
  await app.call('match.giveUp', { id: owed.battle, revision: 0 });
  expect(await experience(app)).toMatchObject({ [owed.id]: RUN_PAYS, [paid.id]: paid.character.experience });
  expect(paid.character.experience).toBe(
    JSON.parse(readFileSync(path.join(EVERYDAY, 'saves/roster.json'), 'utf8')).data.entries[1].character.experience,
  );
});

it('keeps what is owed to a deleted hero while hundreds of later payments are forgotten', async () => {
  const { app, party } = await veterans();
  await deleteHero(app, party[0]);
  const { data } = app.services;
  const { earnings } = new Roster({ data, trash: new Trash(data, Date.now) });
  earnings.pay('first', { [party[0]]: { experience: [5] } });
  for (let award = 0; award < 230; award++) earnings.pay(`award ${award}`, { [party[1]]: { experience: [1] } });
  expect([earnings.has('award 0'), earnings.has('award 229')]).toEqual([false, true]);
  app.restart();
  await app.call('roster.undelete', { id: party[0] });
  expect(await experience(app)).toMatchObject({ [party[0]]: 5, [party[1]]: 230 });
});

it('pays every point exactly once, whatever is deleted, restored, put back or restarted on the way', async () => {
  const DEEDS = [
    'battle',
    'run',
    'end',
    'end',
    'delete hero',
    'delete match',
    'restore',
    'restore',
    'restart',
    'copy roster',
    'put roster back',
  ];
  const deeds = fc.array(fc.tuple(fc.constantFrom(...DEEDS), fc.integer({ min: 1, max: 15 })), {
    minLength: 25,
    maxLength: 40,
  });
  let total = 0;
  const property = fc.asyncProperty(deeds, async (deeds) => {
    const { app, party } = await veterans();
    const due = Object.fromEntries(party.map((id) => [id, 0]));
    const underWay = new Map<string, string[]>();
    const started: string[] = [];
    const copy = path.join(scratchFolder(), 'roster.json');
    cpSync(rosterFile(app), copy);
    async function settle(id?: string) {
      if (!id || !(await app.send('match.open', { id })).ok) return;
      for (const [member, earned] of Object.entries(await end(app, id, underWay.get(id)))) due[member] += earned;
      underWay.delete(id);
    }
    for (const [deed, number] of deeds) {
      const pick = (list) => list[number % list.length];
      const members = party.filter((_id, place) => number & (1 << place));
      const thing = pick(await app.call('trash.list', null));
      const begun = deed === 'battle' ? await battle(app, members) : deed === 'run' && (await run(app, members));
      if (begun.ok) underWay.set(started[started.push(begun.value.id) - 1], members);
      if (deed === 'end') await settle(pick([...underWay.keys()]));
      if (deed === 'delete hero') await deleteHero(app, pick(party));
      if (deed === 'delete match' && started.length > 0)
        await app.send('history.delete', { ids: [pick(started)], keepResults: false });
      if (deed === 'restore' && thing) await app.send('trash.restore', { kind: thing.kind, id: thing.id });
      if (deed === 'restart') app.restart();
      if (deed === 'copy roster' && (await entries(app)).length === party.length) cpSync(rosterFile(app), copy);
      if (deed === 'put roster back') app.restart(() => cpSync(copy, rosterFile(app)));
    }
    for (const { kind, id } of await app.call('trash.list', null)) await app.send('trash.restore', { kind, id });
    for (const id of [...underWay.keys()]) await settle(id);
    expect(await experience(app)).toEqual(due);
    expect((await entries(app)).filter(({ battle }) => battle)).toEqual([]);
    total += due[party[0]];
  });
  await fc.assert(property, { seed: 27, numRuns: 25 });
  expect(total).toBeGreaterThan(300);
});
