// Gradient descent for the evaluation and the prior.
import type { Dice } from '../../../engine/core/dice.ts';
import { CHOICES } from '../../../engine/pokemon/teams/compact/turn.ts';
import * as network from '../../../engine/pokemon/teams/search/evaluation.ts';
import { FEATURES } from '../../../engine/pokemon/teams/search/feature-names.ts';
import { CUES, priorFrom } from '../../../engine/pokemon/teams/search/prior.ts';

export interface ValueExample {
  inputs: Float32Array;
  target: number;
}

export interface PriorExample {
  open: number;
  starts: Int32Array;
  cues: Float64Array;
  /** The share of the search that went to each choice. */
  target: Float32Array;
}

/** Adds one example's gradient, and gives its loss. */
type Learn<Example> = (example: Example, weights: Float64Array, gradient: Float64Array) => number;

const BATCH = 256;
const DECAY = 0.03;
const inputs = new Float64Array(network.INPUTS);
const shares = new Float32Array(CHOICES);

export const learnValue: Learn<ValueExample> = (example, weights, gradient) => {
  const { DIRECT, INPUTS, UNITS, UNIT_SIZE, unitSums, unitDifferences } = network;
  inputs.set(example.inputs);
  const chance = network.chanceFrom(inputs, weights);
  const error = chance - example.target;
  for (let feature = 0; feature < FEATURES; feature++) gradient[DIRECT + feature] += error * inputs[FEATURES + feature];
  for (let unit = 0; unit < UNITS; unit++) {
    const start = unit * UNIT_SIZE;
    const forFirst = Math.max(0, unitSums[unit] + unitDifferences[unit]);
    const forSecond = Math.max(0, unitSums[unit] - unitDifferences[unit]);
    const passed = error * weights[start + INPUTS + 1];
    const bySum = passed * (Math.sign(forFirst) - Math.sign(forSecond));
    const byDifference = passed * (Math.sign(forFirst) + Math.sign(forSecond));
    gradient[start + INPUTS] += bySum;
    gradient[start + INPUTS + 1] += error * (forFirst - forSecond);
    for (let feature = 0; feature < FEATURES && byDifference !== 0; feature++) {
      gradient[start + feature] += bySum * inputs[feature];
      gradient[start + FEATURES + feature] += byDifference * inputs[FEATURES + feature];
    }
  }
  return error * error;
};

export const learnPrior: Learn<PriorExample> = ({ open, starts, cues, target }, weights, gradient) => {
  priorFrom(open, starts, cues, weights, shares.fill(0), 0);
  let loss = 0;
  for (let choice = 0; choice < CHOICES; choice++) {
    if (!(open & (1 << choice))) continue;
    const error = shares[choice] - target[choice];
    for (let cue = 0; cue < CUES; cue++) gradient[starts[choice] + cue] += error * cues[choice * CUES + cue];
    loss -= target[choice] * Math.log(shares[choice]);
  }
  return loss;
};

/** Adam with weight decay, at a rate that falls to nothing. Changes `weights`, and gives the loss near the end. */
export function descend<Example>(
  weights: Float64Array,
  examples: Example[],
  learn: Learn<Example>,
  { passes, rate, dice }: { passes: number; rate: number; dice: Dice },
): number {
  const [gradient, mean, square] = [0, 1, 2].map(() => new Float64Array(weights.length));
  const steps = Math.ceil((passes * examples.length) / BATCH);
  let recentLoss = 0;
  for (let step = 1; step <= steps; step++) {
    gradient.fill(0);
    let loss = 0;
    for (let drawn = 0; drawn < BATCH; drawn++)
      loss += learn(examples[dice.roll(examples.length) - 1], weights, gradient);
    recentLoss += Math.max(0.01, 1 / step) * (loss / BATCH - recentLoss);
    const pace = rate * (1 - step / steps);
    const correction = Math.sqrt(1 - 0.99 ** step) / (1 - 0.9 ** step);
    for (let index = 0; index < weights.length; index++) {
      mean[index] += 0.1 * (gradient[index] - mean[index]);
      square[index] += 0.01 * (gradient[index] ** 2 - square[index]);
      const slope = (correction * mean[index]) / (Math.sqrt(square[index]) + 1e-6);
      weights[index] -= pace * (slope + DECAY * weights[index]);
    }
  }
  return recentLoss;
}
