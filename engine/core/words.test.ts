import { expect, it } from 'vitest';
import { percent, shorten } from './words.ts';

it.each([
  [0, 0, '0%'],
  [0.004, 0, '<1%'],
  [0.996, 0, '>99%'],
  [1, 0, '100%'],
  [0.2126, 1, '21.3%'],
])('writes a chance of %d with %d decimals as %s', (chance, digits, text) => {
  expect(percent(chance, digits)).toBe(text);
});

it('shortens a name without splitting a letter', () => {
  expect(['Ada', '🐷🐷🐷🐷', '🐷🐷🐷🐷🐷'].map((name) => shorten(name, 4))).toEqual(['Ada', '🐷🐷🐷🐷', '🐷🐷🐷…']);
});
