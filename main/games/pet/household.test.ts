import { rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startTestApp } from '../../testing.ts';
import { MINUTE, startWithPet } from './testing.ts';

test('a feeding is on disk at once', async () => {
  const { app, id } = await startWithPet('classic');
  await app.call('pets.feed', { id });
  const afterCrash = startTestApp({ root: app.root });
  expect((await afterCrash.call('pets.get', null)).pets[0].pet).toMatchObject({ state: 'bored', food: 100 });
});

test('a feeding that cannot be saved is refused, and time goes on', async () => {
  const { app, id, wait, look } = await startWithPet('classic');
  const { saves } = app.services.data;
  rmSync(saves, { recursive: true });
  writeFileSync(saves, 'a file in the way of the folder');
  const refusal = await app.send('pets.feed', { id });
  expect(refusal).toMatchObject({ error: { message: expect.stringContaining('could not be saved') } });
  wait(MINUTE);
  expect(await look()).toMatchObject({ age: 60, pet: { state: 'hungry', food: 0 } });
  expect(() => app.services.stop()).not.toThrow();
});

test('there is room for six, each in its own colour', async () => {
  const { app } = await startWithPet('classic');
  expect(await app.send('pets.adopt', { name: 'Pip', coat: 0 })).toMatchObject({ error: { code: 'stale' } });
  for (const coat of [1, 2, 3, 4, 5]) await app.call('pets.adopt', { name: `Pet ${coat}`, coat });
  expect(await app.send('pets.adopt', { name: 'Late', coat: 0 })).toMatchObject({ error: { code: 'house-full' } });
  app.restart();
  expect((await app.call('pets.get', null)).pets.map(({ coat }) => coat)).toEqual([0, 1, 2, 3, 4, 5]);
});

test('a name is tidied, and a blank one refused', async () => {
  const { app, id, look } = await startWithPet('classic');
  await app.call('pets.rename', { id, name: '  Sir   Pip ' });
  expect(await app.send('pets.rename', { id, name: ' ' })).toMatchObject({ error: { code: 'name-empty' } });
  expect((await look()).pet.name).toBe('Sir Pip');
});

test('letting go can be undone once, even if the colour was taken meanwhile', async () => {
  const { app, id, look } = await startWithPet('classic');
  await app.call('pets.feed', { id });
  const before = await look();
  expect((await app.call('pets.release', { id })).pets).toEqual([]);
  expect(await app.send('pets.feed', { id })).toMatchObject({ error: { code: 'no-pet' } });
  await app.call('pets.adopt', { name: 'Sprig', coat: 0 });
  await app.call('pets.unrelease', { id });
  expect(await look()).toEqual({ ...before, coat: 1 });
  expect(await app.send('pets.unrelease', { id })).toMatchObject({ error: { code: 'stale' } });
});

test('a pet that is let go is listed by name, and the screen hears of its return', async () => {
  const { app, id } = await startWithPet('classic');
  await app.call('pets.release', { id });
  expect(await app.call('trash.list', null)).toMatchObject([{ title: 'Pet', name: 'Pip' }]);
  await app.call('trash.restore', { kind: 'pet', id });
  expect(app.desktop.tell).toHaveBeenCalledWith(
    'pets',
    expect.objectContaining({ pets: [expect.objectContaining({ id })] }),
  );
});
