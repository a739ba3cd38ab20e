// Fits Expert's evaluation and prior from nothing: it plays itself, learns from those battles, and plays again.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { seededDice, type Dice } from '../../../engine/core/dice.ts';
import { CHOICES, listChoices, openChoices } from '../../../engine/pokemon/teams/compact/turn.ts';
import { Duels } from '../../../engine/pokemon/teams/search/duels.ts';
import { DIRECT, INPUTS, readInputs, VALUE_WEIGHTS } from '../../../engine/pokemon/teams/search/evaluation.ts';
import { HEALTH, STANDING } from '../../../engine/pokemon/teams/search/feature-names.ts';
import { CUES, PRIOR_WEIGHTS, readCues } from '../../../engine/pokemon/teams/search/prior.ts';
import type { Weights } from '../../../engine/pokemon/teams/search/tree.ts';
import { descend, learnPrior, learnValue, type PriorExample, type ValueExample } from './descent.ts';
import { openingFor, playQuickly } from './games.ts';

const FILE = new URL('../../../engine/pokemon/teams/search/weights.json', import.meta.url);
/** Far from the seeds that anything is measured on. */
const FIRST_SEED = 1_000_000;
const ROUNDS = [
  { battles: 300, playouts: 40 },
  { battles: 500, playouts: 40 },
  { battles: 800, playouts: 50 },
  { battles: 1200, playouts: 50 },
  { battles: 2000, playouts: 60 },
  { battles: 3000, playouts: 80 },
  { battles: 5000, playouts: 80 },
  { battles: 6000, playouts: 100 },
  { battles: 6000, playouts: 100 },
  { battles: 6000, playouts: 100 },
];
const ROUNDS_REMEMBERED = 3;
/** How far a position's target looks past the next search's value, towards the result: TD(λ). */
const FORESIGHT = 0.85;
/** The prior has few weights, and needs only one decision in this many. */
const PRIOR_STRIDE = 6;

function firstWeights(dice: Dice): Weights {
  const value = Float64Array.from({ length: VALUE_WEIGHTS }, (_, index) =>
    index < DIRECT ? 0.1 * (dice.fraction() - 0.5) : 0,
  );
  value[DIRECT + STANDING] = 0.3;
  value[DIRECT + HEALTH] = 0.7;
  return { value, prior: new Float64Array(PRIOR_WEIGHTS) };
}

function learnFromBattle(
  seed: number,
  weights: Weights,
  playouts: number,
  values: ValueExample[],
  priors: PriorExample[],
): void {
  const dice = seededDice(~seed);
  const position = openingFor(seed);
  const duels = new Duels(position);
  const inputs = new Float64Array(INPUTS);
  const seen: { chance: number; inputs: Float32Array | null }[] = [];
  let target = playQuickly(position, weights, playouts, dice, ({ chance, visits }) => {
    if (!position.hasFainted) readInputs(position, duels, inputs);
    seen.push({ chance, inputs: position.hasFainted ? null : Float32Array.from(inputs) });
    if (dice.roll(PRIOR_STRIDE) > 1) return;
    duels.update(position);
    for (const trainer of position.trainers) {
      const open = openChoices(trainer);
      if (listChoices(open).length === 1) continue;
      const starts = new Int32Array(CHOICES);
      const cues = new Float64Array(CHOICES * CUES);
      readCues(trainer, open, duels, starts, cues);
      const own = visits.slice(trainer.side * CHOICES, (trainer.side + 1) * CHOICES);
      const total = own.reduce((sum, count) => sum + count);
      priors.push({ open, starts, cues, target: own.map((count) => count / total) });
    }
  });
  for (const { chance, inputs: kept } of seen.reverse()) {
    target = FORESIGHT * target + (1 - FORESIGHT) * chance;
    if (kept) values.push({ inputs: kept, target });
  }
}

export async function fit(): Promise<void> {
  const dice = seededDice(FIRST_SEED);
  const weights = firstWeights(dice);
  const remembered: ValueExample[][] = [];
  let seed = FIRST_SEED;
  ROUNDS.forEach(({ battles, playouts }, round) => {
    const values: ValueExample[] = [];
    const priors: PriorExample[] = [];
    for (let battle = 0; battle < battles; battle++) learnFromBattle(seed++, weights, playouts, values, priors);
    if (remembered.push(values) > ROUNDS_REMEMBERED) remembered.shift();
    const valueLoss = descend(weights.value, remembered.flat(), learnValue, { passes: 5, rate: 0.004, dice });
    const priorLoss = descend(weights.prior, priors, learnPrior, { passes: 8, rate: 0.03, dice });
    console.log(
      `Round ${round + 1} of ${ROUNDS.length}: ${values.length} positions from ${battles} battles; ` +
        `squared error ${valueLoss.toFixed(4)}, prior's log loss ${priorLoss.toFixed(3)}; ` +
        `${Math.round(process.cpuUsage().user / 1e6)} s of CPU so far`,
    );
  });
  const rounded = (numbers: Float64Array): number[] => Array.from(numbers, (weight) => Number(weight.toFixed(4)));
  const text = JSON.stringify({ value: rounded(weights.value), prior: rounded(weights.prior) });
  writeFileSync(FILE, await format(text, { ...(await resolveConfig(FILE)), parser: 'json' }));
}
