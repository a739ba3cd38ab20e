import { cpSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { scratchFolder } from '../../../testing.ts';
import { deleteHero, endMatch, entriesIn, experienceIn, rosterFile } from './testing.ts';
import { RUN_PAYS, sendOnRun, sendToBattle, veterans } from './testing.ts';

// So that a run which is given up at once pays something. A real one is played in expedition.test.ts.
vi.mock('../../../../engine/expedition/road/experience.ts', async (original) => ({
  ...(await original()),
  experienceOf: () => [RUN_PAYS],
}));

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
      for (const [member, earned] of Object.entries(await endMatch(app, id, underWay.get(id)))) due[member] += earned;
      underWay.delete(id);
    }
    for (const [deed, number] of deeds) {
      const pick = (list) => list[number % list.length];
      const members = party.filter((_id, place) => number & (1 << place));
      const thing = pick(await app.call('trash.list', null));
      const begun =
        deed === 'battle' ? await sendToBattle(app, members) : deed === 'run' && (await sendOnRun(app, members));
      if (begun.ok) {
        started.push(begun.value.id);
        underWay.set(begun.value.id, members);
      }
      if (deed === 'end') await settle(pick([...underWay.keys()]));
      if (deed === 'delete hero') await deleteHero(app, pick(party));
      if (deed === 'delete match' && started.length > 0)
        await app.send('history.delete', { ids: [pick(started)], keepResults: false });
      if (deed === 'restore' && thing) await app.send('trash.restore', { kind: thing.kind, id: thing.id });
      if (deed === 'restart') app.restart();
      if (deed === 'copy roster' && (await entriesIn(app)).length === party.length) cpSync(rosterFile(app), copy);
      if (deed === 'put roster back') app.restart(() => cpSync(copy, rosterFile(app)));
    }
    for (const { kind, id } of await app.call('trash.list', null)) await app.send('trash.restore', { kind, id });
    for (const id of [...underWay.keys()]) await settle(id);
    expect(await experienceIn(app)).toEqual(due);
    expect((await entriesIn(app)).filter(({ battle }) => battle)).toEqual([]);
    total += due[party[0]];
  });
  await fc.assert(property, { seed: 27, numRuns: 25 });
  expect(total).toBeGreaterThan(300);
});
