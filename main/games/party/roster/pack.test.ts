import { expect, it } from 'vitest';
import { formatSheet, parseSheet } from '../../../../engine/index.ts';
import { hero } from '../../../../engine/party/testing.ts';
import { startTestApp } from '../../../testing.ts';

const item = 'small health potion';

async function adaAndBo() {
  const app = startTestApp();
  const party = [hero({ hp: 1 }), hero({ name: 'Bo', inventory: [] })];
  await app.call('files.receive', { files: party.map((one) => ({ name: 'pasted', content: formatSheet(one) })) });
  const [id, bo] = (await app.call('roster.get', null)).party;
  const characters = async () => (await app.call('roster.get', null)).entries.map(({ character }) => character);
  return { app, id, bo, party, characters };
}

it('undoes drinking a potion and dropping a line, in any order', async () => {
  const { app, id, party, characters } = await adaAndBo();
  const { hp } = (await app.call('roster.useItem', { id, revision: 0, item })).entries[0].character;
  await app.call('roster.removeItem', { id, revision: 1, item: 'torch', count: 2 });
  await app.call('roster.putBack', { id, item, count: 1, place: 1, healed: { from: 1, to: hp } });
  await app.call('roster.putBack', { id, item: 'torch', count: 2, place: 2 });
  expect(await characters()).toEqual(party);
});

it('hands items over, never more than are held, and keeps a potion at full health', async () => {
  const { app, id, bo, characters } = await adaAndBo();
  const give = (count: number) => app.send('roster.giveItem', { id, revision: 0, item, count, to: bo });
  for (const count of [5, 0, -1, 0.5]) expect((await give(count)).ok).toBe(false);
  await give(3);
  expect(await app.send('roster.useItem', { id: bo, revision: 1, item })).toMatchObject({
    error: { code: 'full-health' },
  });
  const counts = (await characters()).map(({ inventory }) => inventory.find((line) => line.item === item)?.count);
  expect(counts).toEqual([1, 3]);
});

it('keeps notes that a sheet gives back, and refuses the others', async () => {
  const { app, id, party, characters } = await adaAndBo();
  for (const label of ['', 'HP', 'a:b', '> quoted', '```']) {
    const refusal = await app.send('roster.setNotes', { id, revision: 0, notes: [{ label, text: '15' }] });
    expect(refusal).toMatchObject({ error: { code: expect.stringMatching(/^note-/) } });
  }
  await app.call('roster.setNotes', { id, revision: 0, notes: [{ label: ' AC: ', text: '15:  with a shield' }] });
  const [ada] = await characters();
  expect(ada.notes).toEqual([{ label: 'AC', text: '15: with a shield' }]);
  expect(parseSheet(formatSheet(ada))).toMatchObject({ value: ada });
  await app.call('roster.setNotes', { id, revision: 1, notes: [] });
  expect(await characters()).toEqual(party);
});
