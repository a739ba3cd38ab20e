import { clamp } from './numbers.ts';

const Z = 1.96;

/** The 95% Wilson interval of a rate. */
export function wilson(wins: number, runs: number): [number, number] {
  const rate = wins / runs;
  const centre = rate + Z ** 2 / (2 * runs);
  const margin = Z * Math.sqrt((rate * (1 - rate)) / runs + Z ** 2 / (4 * runs ** 2));
  const scale = 1 + Z ** 2 / runs;
  // Rounding can leave an end just outside what a rate can be.
  return [clamp((centre - margin) / scale, 0, 1), clamp((centre + margin) / scale, 0, 1)];
}
