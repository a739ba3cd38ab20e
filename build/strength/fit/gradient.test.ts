import { expect, it } from 'vitest';
import { seededDice } from '../../../engine/core/dice.ts';
import { sumBy } from '../../../engine/core/numbers.ts';
import { Position } from '../../../engine/pokemon/teams/compact/position.ts';
import { Network, TABLES } from '../../../engine/pokemon/teams/search/network.ts';
import { Descent, firstWeights } from './descent.ts';
import { examplesFrom } from './examples.ts';
import { Gradient, PRIOR_WEIGHT } from './gradient.ts';

const NUDGE = 0.001;
const dice = seededDice(1);
const network = new Network(firstWeights(dice));
const gradient = new Gradient(network);
const examples = [1, 12].flatMap((seed) => examplesFrom(seed, network, 20).slice(-20));
const position = new Position();

function loss() {
  const ofChances = sumBy(examples, ({ data, evaluation, chance: target }) => {
    position.data.set(data);
    const chance = evaluation.chanceIn(position);
    return -target * Math.log(chance) - (1 - target) * Math.log(1 - chance);
  });
  return ofChances + 2 * examples.length * PRIOR_WEIGHT * gradient.measure(examples).prior;
}

it.each(TABLES)('gives the slope that nudging a weight of %s shows', (table) => {
  gradient.measure(examples);
  const sizes = gradient.tables[table].map(Math.abs);
  const index = sizes.indexOf(Math.max(...sizes));
  const slope = gradient.tables[table][index];
  const weights = network.weights[table];
  const kept = weights[index];
  const [above, below] = [NUDGE, -NUDGE].map((change) => {
    weights[index] = kept + change;
    return loss();
  });
  weights[index] = kept;
  expect((above - below) / (2 * NUDGE) / slope).toBeCloseTo(1, 1);
});

it('learns a few positions by heart', () => {
  const before = gradient.measure(examples);
  new Descent(network, dice).learn(examples, 15_000, 0.003);
  const after = gradient.measure(examples);
  expect(after.chance).toBeLessThan(before.chance / 4);
  expect(after.prior).toBeLessThan(before.prior);
});
