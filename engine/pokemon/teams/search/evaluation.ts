// The first side's chance in a position, from a small network that is fitted to self-play.
import type { Position } from '../compact/position.ts';
import type { Duels } from './duels.ts';
import { FEATURES, HEALTH, STANDING } from './feature-names.ts';
import { describeSide } from './features.ts';

export const UNITS = 20;
/** The two sides' features as sums, then as differences. */
export const INPUTS: number = 2 * FEATURES;
/** A unit's weights are one for each input, a bias, and its own weight in the result. */
export const UNIT_SIZE: number = INPUTS + 2;
/** After the units come the weights of the differences themselves. */
export const DIRECT: number = UNITS * UNIT_SIZE;
export const VALUE_WEIGHTS: number = DIRECT + FEATURES;

const first = new Float64Array(FEATURES);
const second = new Float64Array(FEATURES);

export function readInputs(position: Position, duels: Duels, inputs: Float64Array): void {
  duels.update(position);
  describeSide(position.trainers[0], duels, first);
  describeSide(position.trainers[1], duels, second);
  // A lead counts for more as the teams shrink.
  const stakes = 3 / Math.sqrt(first[STANDING] + second[STANDING] + first[HEALTH] + second[HEALTH]);
  for (let feature = 0; feature < FEATURES; feature++) {
    inputs[feature] = 0.25 * (first[feature] + second[feature]);
    inputs[FEATURES + feature] = stakes * (first[feature] - second[feature]);
  }
}

/** What each unit last made of the sums and of the differences. The fit reads them. */
export const unitSums: Float64Array = new Float64Array(UNITS);
export const unitDifferences: Float64Array = new Float64Array(UNITS);

/** Each unit looks at the position from both sides, so that swapping the sides gives exactly the other chance. */
export function chanceFrom(inputs: Float64Array, weights: Float64Array): number {
  const features = FEATURES;
  let lead = 0;
  for (let feature = 0; feature < features; feature++) lead += weights[DIRECT + feature] * inputs[features + feature];
  for (let unit = 0; unit < UNITS; unit++) {
    const start = unit * UNIT_SIZE;
    let sum = weights[start + INPUTS];
    let difference = 0;
    for (let feature = 0; feature < features; feature++) {
      sum += weights[start + feature] * inputs[feature];
      difference += weights[start + features + feature] * inputs[features + feature];
    }
    unitSums[unit] = sum;
    unitDifferences[unit] = difference;
    lead += weights[start + INPUTS + 1] * (Math.max(0, sum + difference) - Math.max(0, sum - difference));
  }
  return 1 / (1 + Math.exp(-lead));
}
