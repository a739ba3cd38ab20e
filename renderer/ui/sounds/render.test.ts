import { expect, it } from 'vitest';
import { renderScore, SAMPLE_RATE } from './render.ts';
import { SCORES } from './scores.ts';

const sounds = Object.entries(SCORES).map(([name, notes]) => ({ name, samples: renderScore(notes) }));

/** The two filters of ITU-R BS.1770 at 48 kHz, which weigh pitches as an ear does. */
const K_WEIGHTING = [
  { b: [1.53512485958697, -2.69169618940638, 1.19839281085285], a: [-1.69065929318241, 0.73248077421585] },
  { b: [1, -2, 1], a: [-1.99004745483398, 0.99007225036621] },
];

function filtered(input, { a, b }) {
  const output = [];
  const at = (signal, index) => signal[index] ?? 0;
  for (let n = 0; n < input.length; n++) {
    const fed = b[0] * input[n] + b[1] * at(input, n - 1) + b[2] * at(input, n - 2);
    output.push(fed - a[0] * at(output, n - 1) - a[1] * at(output, n - 2));
  }
  return output;
}

/** Over the first 400 ms, which is that standard's momentary loudness. */
function loudnessOf(samples) {
  const window = 0.4 * SAMPLE_RATE;
  const heard = K_WEIGHTING.reduce(filtered, samples).slice(0, window);
  return 10 * Math.log10(heard.reduce((energy, sample) => energy + sample ** 2, 0) / window);
}

it.each(sounds)('$name neither clips, even three at once, nor clicks', ({ samples }) => {
  expect(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)).toBeLessThan(1 / 3);
  expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBeLessThan(0.001);
});

it('keeps every sound within 2.5 dB of the middle one', () => {
  const levels = sounds.map(({ name, samples }) => ({ name, level: loudnessOf(samples) }));
  const middle = levels.map(({ level }) => level).sort((a, b) => a - b)[levels.length >> 1];
  expect(middle).toBeGreaterThan(-40);
  expect(levels.filter(({ level }) => !(Math.abs(level - middle) <= 2.5))).toEqual([]);
});

it('gives no two events the same sound', () => {
  expect(new Set(sounds.map(({ samples }) => samples.slice(0, 12_000).join())).size).toBe(sounds.length);
});
