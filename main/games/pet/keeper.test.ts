import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { snapshot } from '../../testing.ts';
import { DAY, HOUR, MINUTE, SECOND, startWithPet } from './testing.ts';

const PACES = [
  ['classic', SECOND],
  ['companion', 20 * MINUTE],
] as const;

describe.each(PACES)('at %s pace', (pace, tick) => {
  test('ticks come on time and are told to the screen', async () => {
    const { app, wait, look } = await startWithPet(pace);
    wait(26 * tick - 1);
    expect(app.desktop.tell).toHaveBeenCalledTimes(25);
    wait(1);
    expect(app.desktop.tell.mock.lastCall).toMatchObject(['pets', { pets: [{ age: 26, pet: { state: 'hungry' } }] }]);
    expect((await look()).lastChange).toEqual({ from: 'bored', to: 'hungry', why: 'nutrition 22 is below 25' });
  });

  test('a clock set back passes no time, and the pet goes on from there', async () => {
    const { app, wait, jump, look } = await startWithPet(pace);
    wait(2 * tick);
    jump(-DAY);
    expect((await look()).age).toBe(2);
    wait(tick);
    expect((await look()).age).toBe(3);
    app.restart(() => jump(-DAY));
    wait(tick);
    expect((await look()).age).toBe(4);
  });

  test('a change of time zone passes no time', async () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('TZ', 'America/Los_Angeles');
    const { app, wait, look } = await startWithPet(pace);
    const hour = new Date().getHours();
    app.restart(() => vi.stubEnv('TZ', 'Asia/Tokyo'));
    expect(new Date().getHours()).not.toBe(hour);
    wait(tick);
    expect((await look()).age).toBe(1);
  });

  test('a paused pet has no timer, and moves only by steps', async () => {
    const { app, id, jump, look } = await startWithPet(pace);
    expect(await app.send('pets.step', { id })).toMatchObject({ error: { code: 'not-paused' } });
    const timers = vi.getTimerCount();
    await app.call('pets.setPaused', { id, paused: true });
    expect(vi.getTimerCount()).toBe(timers - 1);
    await app.call('pets.feed', { id });
    app.restart(() => jump(DAY));
    await app.call('pets.step', { id });
    jump(DAY);
    await app.call('pets.setPaused', { id, paused: false });
    expect(await look()).toMatchObject({ age: 1, pet: { state: 'eating', food: pace === 'classic' ? 95 : 0 } });
  });
});

test('Classic pace stands still through a sleep, a night and ten years', async () => {
  const { app, wait, jump, look } = await startWithPet('classic');
  wait(3 * SECOND);
  jump(HOUR);
  wait(SECOND);
  app.restart(() => jump(9 * HOUR));
  app.restart(() => jump(3650 * DAY));
  expect(await look()).toMatchObject({ age: 3, pet: { nutrition: 91 }, meanwhile: null });
  wait(SECOND);
  expect((await look()).age).toBe(4);
});

test('Classic pace makes up for a timer that was only held up', async () => {
  const { wait, jump, look } = await startWithPet('classic');
  jump(2 * SECOND);
  wait(SECOND);
  expect((await look()).age).toBe(3);
});

test('ticks are written now and then, and not at all once nothing changes', async () => {
  const { app, wait } = await startWithPet('classic');
  const adopted = snapshot(app.root);
  wait(10 * SECOND);
  expect(snapshot(app.root)).toEqual(adopted);
  wait(MINUTE);
  const settled = snapshot(app.root);
  expect(settled).not.toEqual(adopted);
  wait(5 * MINUTE);
  expect(snapshot(app.root)).toEqual(settled);
  app.services.stop();
  expect(vi.getTimerCount()).toBe(0);
});

describe('at Companion pace', () => {
  test('time passes in a sleep, and is noticed soon after waking', async () => {
    const { app, wait, jump } = await startWithPet('companion');
    jump(2 * HOUR);
    wait(15 * SECOND);
    expect(app.desktop.tell.mock.lastCall).toMatchObject(['pets', { pets: [{ age: 6, pet: { nutrition: 82 } }] }]);
  });

  test('a night away is reported until it is dismissed', async () => {
    const { app, id, jump, look } = await startWithPet('companion');
    await app.call('pets.feed', { id });
    await app.call('pets.setToy', { id, toy: true });
    app.restart(() => jump(15 * HOUR));
    app.restart();
    expect((await look()).meanwhile).toBe(
      'Pip learned to take a bow! It spent 14 hours 20 minutes playing and 40 minutes eating.',
    );
    await app.call('pets.dismissMeanwhile', { id });
    expect((await look()).meanwhile).toBeNull();
  });

  test('short absences add up', async () => {
    const { app, jump, look } = await startWithPet('companion');
    for (let visit = 0; visit < 6; visit++) app.restart(() => jump(7 * MINUTE));
    expect((await look()).age).toBe(2);
  });

  test('ten years away leave it hungry and alive', async () => {
    const { app, jump, look } = await startWithPet('companion');
    app.restart(() => jump(3650 * DAY));
    const view = await look();
    expect(view).toMatchObject({ age: 3650 * 72, pet: { state: 'hungry', nutrition: 0 } });
    expect(view.meanwhile).toContain('9 years 364 days hungry');
    expect(view.history).toHaveLength(61);
  });

  test('care is answered at once, and the same toy twice is one change', async () => {
    const { app, id, look } = await startWithPet('companion');
    await app.call('pets.setToy', { id, toy: true });
    await app.call('pets.setToy', { id, toy: true });
    expect(await look()).toMatchObject({ age: 0, pet: { state: 'playing', nutrition: 100 } });
    await app.call('pets.feed', { id });
    expect(await look()).toMatchObject({ age: 0, pet: { state: 'eating', food: 0 }, feeder: { meals: 4 } });
  });

  test('one notification is sent each time it turns hungry', async () => {
    const { app, id, wait, jump } = await startWithPet('companion');
    await app.call('pets.setNotify', { id, notify: true });
    wait(12 * HOUR);
    app.restart();
    wait(HOUR);
    expect(app.desktop.notify).toHaveBeenCalledExactlyOnceWith('Pip is hungry', expect.any(String));
    await app.call('pets.feed', { id });
    jump(2 * DAY);
    wait(MINUTE);
    expect(app.desktop.notify).toHaveBeenCalledTimes(2);
  });
});

test.each([
  ['companion', false, 9 * HOUR],
  ['classic', true, MINUTE],
] as const)('no notification at %s pace with the option %s', async (pace, notify, ms) => {
  const { app, id, wait, look } = await startWithPet(pace);
  await app.call('pets.setNotify', { id, notify });
  wait(ms);
  expect((await look()).pet.state).toBe('hungry');
  expect(app.desktop.notify).not.toHaveBeenCalled();
});
