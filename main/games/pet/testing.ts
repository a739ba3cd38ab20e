import { onTestFinished, vi } from 'vitest';
import type { Pace } from '../../../engine/pet/pace.ts';
import { startTestApp } from '../../testing.ts';

export const SECOND = 1000;
export const MINUTE = 60_000;
export const HOUR = 3_600_000;
export const DAY = 86_400_000;

/** The services with one pet, on a clock that the test moves. */
export async function startWithPet(pace: Pace) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], now: Date.UTC(2027, 2, 27, 22) });
  onTestFinished(() => void vi.useRealTimers());
  const app = startTestApp({ now: () => Date.now() });
  const [{ id }] = (await app.call('pets.adopt', { name: 'Pip', coat: 0 })).pets;
  await app.call('pets.setPace', { id, pace });
  return {
    app,
    id,
    look: async () => (await app.call('pets.get', null)).pets[0],
    /** Time passes with the app running. */
    wait: (ms: number) => void vi.advanceTimersByTime(ms),
    /** The clock moves and no timer fires, as in a sleep. */
    jump: (ms: number) => void vi.setSystemTime(Date.now() + ms),
  };
}
