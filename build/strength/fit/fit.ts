// Fits Expert's network from nothing: it plays itself, learns from those battles, and plays again.
import { writeFileSync } from 'node:fs';
import { seededDice } from '../../../engine/core/dice.ts';
import { Network, TABLES, WEIGHT_STEPS, type Weights } from '../../../engine/pokemon/teams/search/network.ts';
import { cpuMs } from '../figures.ts';
import { Descent, firstWeights } from './descent.ts';
import { examplesFrom, type Example } from './examples.ts';

const FILE = new URL('../../../engine/pokemon/teams/search/weights.json', import.meta.url);
/** Far from the seeds that anything is measured on. */
const FIRST_SEED = 1_000_000;
const ROUNDS = 140;
const BATTLES = 500;
/** The search grows from the first round to the last, as its network comes to deserve it. */
const FIRST_PLAYOUTS = 40;
const LAST_PLAYOUTS = 80;
/** The share of the rounds so far that is still learned from, and how often a position is, on average. */
const REMEMBERED = 0.45;
const PASSES = 6;
/** The rate of learning holds for the first half, and then falls to nearly nothing. */
const RATE = 0.001;

/** A line for each table. */
function save(weights: Weights): void {
  const lines = TABLES.map(
    (table) => `"${table}": [${Array.from(weights[table], (weight) => Math.round(weight * WEIGHT_STEPS)).join()}]`,
  );
  writeFileSync(FILE, `{\n${lines.join(',\n')}\n}\n`);
}

export function fit(): void {
  const dice = seededDice(FIRST_SEED);
  const network = new Network(firstWeights(dice));
  const descent = new Descent(network, dice);
  let remembered: Example[][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const done = round / ROUNDS;
    const playouts = Math.round(FIRST_PLAYOUTS + done * (LAST_PLAYOUTS - FIRST_PLAYOUTS));
    const seeds = Array.from({ length: BATTLES }, (_, battle) => FIRST_SEED + round * BATTLES + battle);
    const examples = seeds.flatMap((seed) => examplesFrom(seed, network, playouts));
    remembered = [...remembered, examples].slice(-Math.ceil(3 + REMEMBERED * round));
    const losses = descent.learn(remembered.flat(), PASSES * examples.length, RATE * Math.min(1, 2 * (1 - done)));
    save(network.weights);
    console.log(
      `Round ${round + 1} of ${ROUNDS}: ${examples.length} positions; the chance is off by ` +
        `${Math.sqrt(losses.chance).toFixed(4)}, and the prior's log loss is ${losses.prior.toFixed(3)}; ` +
        `${Math.round(cpuMs() / 1000)} s of CPU so far`,
    );
  }
}
