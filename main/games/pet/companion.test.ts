import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { FIRST_RELEASE } from '../../storage/testing.ts';
import { scratchFolder, startTestApp } from '../../testing.ts';
import { DAY, HOUR, MINUTE, startWithPet } from './testing.ts';

const TICKS_IN_DAY = 72;

test.each([
  ['at the same hour', [9]],
  ['at any hour from 7 to 23', [7, 23, 8, 19, 12, 7, 22]],
])('a month of one visit a day, %s, finds it mostly playing', async (_name, hours) => {
  const { app, id, jump, look } = await startWithPet('companion');
  await app.call('pets.setToy', { id, toy: true });
  const states: string[] = [];
  for (let day = 0; day < 30; day++) {
    await app.call('pets.feed', { id });
    const away = TICKS_IN_DAY + 3 * (hours[(day + 1) % hours.length] - hours[day % hours.length]);
    // In three parts, since the view holds only the last 60 ticks.
    for (let part = 0; part < 3; part++) {
      jump((away / 3) * 20 * MINUTE);
      states.push(...(await look()).history.slice(-away / 3).map(({ state }) => state));
    }
  }
  const share = (state: string) => states.filter((other) => other === state).length / states.length;
  expect(share('playing')).toBeGreaterThan(0.9);
  expect(share('hungry')).toBeLessThan(0.05);
  expect((await look()).stage).toBe('grown-up');
});

test('two days away leave it hungry, with all that it earned', async () => {
  const { app, id, jump, look } = await startWithPet('companion');
  await app.call('pets.setToy', { id, toy: true });
  await app.call('pets.feed', { id });
  app.restart(() => jump(2 * DAY));
  expect(await look()).toMatchObject({
    pet: { state: 'hungry' },
    news: expect.arrayContaining(['bow']),
    feeder: { meals: 0 },
  });
  expect(await app.send('pets.askTrick', { id, trick: 'bow' })).toMatchObject({ error: { code: 'too-hungry' } });
  await app.call('pets.feed', { id });
  await app.call('pets.askTrick', { id, trick: 'bow' });
  app.restart();
  expect((await look()).diary[0].text).toBe('You came and fed me. I showed you a trick.');
});

test('released pets open with their names, coats and ages, as youngsters', async () => {
  const released = JSON.parse(readFileSync(path.join(FIRST_RELEASE, 'saves', 'pets.json'), 'utf8'));
  const [pip] = released.data.pets;
  const absence = { nutritionBefore: 100, spells: [{ state: 'eating', ticks: 3 }] };
  const life = { ...pip.life, pet: { ...pip.life.pet, name: 'Posy' }, pace: 'companion', paused: false, absence };
  released.data.pets.push({ ...pip, id: 'second', coat: 4, life });
  const root = scratchFolder();
  mkdirSync(path.join(root, 'saves'));
  writeFileSync(path.join(root, 'saves', 'pets.json'), JSON.stringify(released));

  const app = startTestApp({ root, now: () => released.data.at + HOUR });
  expect((await app.call('pets.get', null)).pets).toMatchObject([
    { pet: { name: 'Pip' }, coat: 0, age: 3, stage: 'youngster' },
    {
      pet: { name: 'Posy' },
      coat: 4,
      age: 6,
      stage: 'youngster',
      meanwhile: 'Posy spent 1 hour 20 minutes eating and 40 minutes bored.',
    },
  ]);
  expect(await app.call('app.alerts', null)).toEqual([]);
});
