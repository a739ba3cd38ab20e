import path from 'node:path';
import { startTestApp, type TestApp } from '../../../testing.ts';

/** Four new characters against some goblins. */
export async function startBattle(app: TestApp, count = 6) {
  const { party } = await app.call('roster.createStarters', null);
  return (
    await app.call('match.start', { game: 'party', options: { members: party, enemies: [{ kind: 'goblin', count }] } })
  ).id;
}

/** What the tests of earnings have any run pay. */
export const RUN_PAYS = 7;

export const entriesIn = async (app: TestApp) => (await app.call('roster.get', null)).entries;
export const experienceIn = async (app: TestApp) =>
  Object.fromEntries((await entriesIn(app)).map(({ id, character }) => [id, character.experience]));
export const rosterFile = (app: TestApp) => path.join(app.root, 'saves/roster.json');

/** So high a level that none is gained, and experience simply adds up. */
export async function veterans() {
  const app = startTestApp();
  for (const { id, revision, character } of (await app.call('roster.createStarters', null)).entries) {
    const { name, inventory, ...figures } = character;
    await app.call('roster.edit', { id, revision, edit: { ...figures, level: 99, hp: 5000, maxHp: 5000 } });
  }
  return { app, party: (await entriesIn(app)).map(({ id }) => id) };
}

export const sendToBattle = (app: TestApp, members: string[]) =>
  app.send('match.start', { game: 'party', options: { members, enemies: [{ kind: 'goblin', count: 2 }] } });
export const sendOnRun = (app: TestApp, members: string[]) =>
  app.send('match.start', { game: 'journey', options: { members, abilities: [], tier: 1, seed: 1 } });

/** Ends a match, and gives what each of its members has earned by it. */
export async function endMatch(app: TestApp, id: string, members: string[]) {
  const isRun = id.includes('-journey-');
  const { position } = await (isRun
    ? app.call('match.giveUp', { id, revision: 0 })
    : app.call('match.advance', { id, revision: 0, all: true }));
  return Object.fromEntries(
    members.map((member, place) => [member, isRun ? RUN_PAYS : position.view.heroes[place].earned]),
  );
}

export async function deleteHero(app: TestApp, id: string) {
  const revision = (await entriesIn(app)).find((entry) => entry.id === id)?.revision ?? 0;
  return app.send('roster.delete', { id, revision });
}
