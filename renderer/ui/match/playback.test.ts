import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { playSound } from '../sound.ts';
import { Playback } from './playback.ts';

vi.mock('../motion.ts', () => ({ tempo: () => 1 }));
vi.mock('../sound.ts', () => ({ playSound: vi.fn() }));

const TABLE = {
  apply: (health, { damage }) => health - damage,
  cue: () => ({
    causes: [
      { name: 'die', ms: 400, sound: 'roll' },
      { name: 'blow', ms: 200 },
    ],
    ms: 300,
    sound: 'hit',
  }),
};
const blow = (damage) => ({ event: { damage }, lines: [{ text: `Hits for ${damage}` }] });
const OUTCOME = { placings: [1, 2], text: 'Ada wins' };

function twoBlows() {
  const playback = new Playback(TABLE, { position: { view: 10, outcome: null }, log: [], latest: [] }, () => undefined);
  playback.play({ position: { view: 0, outcome: OUTCOME }, beats: [blow(4), blow(6)] });
  const shown = () => {
    const { cause, view, outcome } = playback.stage({});
    return [cause?.name, view, playback.log.length, outcome];
  };
  return { playback, shown };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis);
  vi.mocked(playSound).mockClear();
});
afterEach(() => vi.useRealTimers());

it('shows each cause in turn, and only then the result, the log and the outcome', () => {
  const { shown } = twoBlows();
  const seen = [shown()];
  while (vi.getTimerCount() > 0) {
    vi.advanceTimersToNextTimer();
    seen.push(shown());
  }
  expect(seen).toEqual([
    ['die', 10, 0, null],
    ['blow', 10, 0, null],
    [undefined, 6, 1, null],
    ['die', 6, 1, null],
    ['blow', 6, 1, null],
    [undefined, 0, 2, null],
    [undefined, 0, 2, OUTCOME],
  ]);
  expect(vi.mocked(playSound).mock.calls.flat()).toEqual(['roll', 'hit', 'roll', 'hit']);
});

it('lands everything at once when it is finished with a die in the air', () => {
  const { playback, shown } = twoBlows();
  playback.finish();
  expect(shown()).toEqual([undefined, 0, 2, OUTCOME]);
  expect(vi.getTimerCount()).toBe(0);
});
