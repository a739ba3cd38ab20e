import { expect, test } from 'vitest';
import { STANDARD } from '../../../../engine/pet/machine.ts';
import { reordered } from '../../../../engine/pet/workshop/testing.ts';
import { startWithPet } from '../testing.ts';

test('the machine is saved, each change can be undone, and real pets keep to the standard one', async () => {
  const { app, id, wait, look } = await startWithPet('classic');
  const blank = reordered();
  await app.call('petWorkshop.setMachine', { machine: reordered(4, 1) });
  await app.call('petWorkshop.setMachine', { machine: blank });
  expect((await app.call('petWorkshop.undo', null)).never).toEqual([null, 'Whenever it holds, row 1 comes first.']);
  expect(await app.call('petWorkshop.undo', null)).toMatchObject({ machine: STANDARD, canUndo: false });
  await app.call('petWorkshop.setMachine', { machine: blank });

  await app.call('pets.feed', { id });
  wait(1000);
  expect((await look()).pet.state).toBe('eating');
  app.restart();
  expect((await app.call('petWorkshop.get', null)).machine).toEqual(blank);
});

test('where no row applies the pet keeps its state and does nothing, and a change starts a new pet', async () => {
  const { app } = await startWithPet('classic');
  await app.call('petWorkshop.setMachine', { machine: reordered(3) });
  for (const move of ['toy', 'tick', 'toy', 'feed'] as const) await app.call('petWorkshop.move', { move });
  expect((await app.call('petWorkshop.move', { move: 'tick' })).trial).toMatchObject({
    pet: { state: 'playing', nutrition: 94, food: 100 },
    does: 'does nothing',
    last: { row: -1 },
  });
  expect((await app.call('petWorkshop.undo', null)).trial).toMatchObject({ age: 0, pet: { nutrition: 100 } });
});
