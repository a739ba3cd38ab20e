import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it, vi } from 'vitest';
import { EVERYDAY, startOnSaves } from '../../../storage/testing.ts';
import { Trash } from '../../../storage/trash.ts';
import { snapshot, type TestApp } from '../../../testing.ts';
import { Roster } from './roster.ts';
import { deleteHero, endMatch, entriesIn, experienceIn, rosterFile } from './testing.ts';
import { RUN_PAYS, sendOnRun, sendToBattle, veterans } from './testing.ts';

// So that a run which is given up at once pays something. A real one is played in expedition.test.ts.
vi.mock('../../../../engine/expedition/road/experience.ts', async (original) => ({
  ...(await original()),
  experienceOf: () => [RUN_PAYS],
}));

const deleteMatch = (app: TestApp, id: string) => app.call('history.delete', { ids: [id], keepResults: false });

it('pays a hero who was in Recently deleted when the run ended', async () => {
  const { app, party } = await veterans();
  const { id } = (await sendOnRun(app, party)).value;
  await deleteHero(app, party[0]);
  const earned = await endMatch(app, id, party);
  await app.call('roster.undelete', { id: party[0] });
  expect(await experienceIn(app)).toEqual(earned);
});

it('pays a hero who was in a battle, although the run has been deleted since', async () => {
  const { app, party } = await veterans();
  const run = (await sendOnRun(app, party)).value.id;
  const fight = (await sendToBattle(app, [party[0]])).value.id;
  await endMatch(app, run, party);
  await deleteMatch(app, run);
  const earned = await endMatch(app, fight, [party[0]]);
  const saved = JSON.parse(readFileSync(rosterFile(app), 'utf8')).data.entries[0];
  expect(saved.character.experience).toBe(RUN_PAYS + earned[party[0]]);
});

it('pays a roster that is put back after a run, and keeps the newer one', async () => {
  const { app, party } = await veterans();
  const older = readFileSync(rosterFile(app));
  const earned = await endMatch(app, (await sendOnRun(app, party)).value.id, party);
  const newer = readFileSync(rosterFile(app), 'latin1');
  app.restart(() => writeFileSync(rosterFile(app), older));
  expect(await experienceIn(app)).toEqual(earned);
  expect(Object.values(snapshot(path.join(app.root, 'replaced')))).toEqual([newer]);
});

it('pays for a battle that was restored before its deleted hero was', async () => {
  const { app, party } = await veterans();
  const { id } = (await sendToBattle(app, party)).value;
  await deleteMatch(app, id);
  await deleteHero(app, party[1]);
  await app.call('history.undelete', { id });
  await app.call('roster.undelete', { id: party[1] });
  const earned = await endMatch(app, id, party);
  expect([await experienceIn(app), earned[party[1]] > 0]).toEqual([earned, true]);
});

it('pays what a run of the second release still owed, and nobody twice', async () => {
  const { app } = startOnSaves(EVERYDAY);
  const [owed, paid] = await entriesIn(app);
  await app.call('match.giveUp', { id: owed.battle, revision: 0 });
  expect(await experienceIn(app)).toMatchObject({ [owed.id]: RUN_PAYS, [paid.id]: paid.character.experience });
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
  expect(await experienceIn(app)).toMatchObject({ [party[0]]: 5, [party[1]]: 230 });
});
