// Gradient descent on the network's weights: Adam, with weight decay.
import { pick, type Dice } from '../../../engine/core/dice.ts';
import {
  blankWeights,
  shapeOf,
  TABLES,
  type Network,
  type Table,
  type Weights,
} from '../../../engine/pokemon/teams/search/network.ts';
import type { Example } from './examples.ts';
import { BATCH, Gradient, type Losses } from './gradient.ts';

const DECAY = 0.05;
/** Beside the rest. A species or a move is met in few battles, and would soon learn their luck by heart. */
const RATES: Partial<Record<Table, number>> = { species: 0.5, moves: 0.5, cues: 4 };
/** How much of each gradient goes into its running mean, and into its running square. */
const MEAN_PACE = 0.1;
const SQUARE_PACE = 0.002;

/** Small and random, at the size that keeps each layer's units about as large as its inputs. */
export function firstWeights(dice: Dice): Weights {
  const weights = blankWeights();
  const reach = (table: Table): number => Math.sqrt(3 / shapeOf(table)[0]);
  const reaches = {
    member: reach('member'),
    sums: reach('sums') / 2,
    differences: reach('differences') / 2,
    upper: reach('upper'),
    verdict: 0.02,
    traits: 0.1,
  };
  for (const [table, most] of Object.entries(reaches) as [Table, number][])
    weights[table].set(weights[table].map(() => most * (2 * dice.fraction() - 1)));
  return weights;
}

export class Descent {
  private readonly gradient: Gradient;
  private readonly means = blankWeights();
  private readonly squares = blankWeights();
  private steps = 0;

  constructor(
    private readonly network: Network,
    private readonly dice: Dice,
  ) {
    this.gradient = new Gradient(network);
  }

  /** Learns from about `count` examples, drawn at random, and gives the mean losses. */
  learn(examples: Example[], count: number, rate: number): Losses {
    const batches = Math.ceil(count / BATCH);
    const losses = { chance: 0, prior: 0 };
    for (let batch = 0; batch < batches; batch++) {
      const found = this.gradient.measure(Array.from({ length: BATCH }, () => pick(this.dice, examples)));
      losses.chance += found.chance / batches;
      losses.prior += found.prior / batches;
      this.steps++;
      for (const table of TABLES) this.step(table, rate * (RATES[table] ?? 1));
    }
    return losses;
  }

  private step(table: Table, rate: number): void {
    const weights = this.network.weights[table];
    const gradient = this.gradient.tables[table];
    const means = this.means[table];
    const squares = this.squares[table];
    const correction = Math.sqrt(1 - (1 - SQUARE_PACE) ** this.steps) / (1 - (1 - MEAN_PACE) ** this.steps);
    for (let index = 0; index < weights.length; index++) {
      // The tiny number keeps an unused weight's figures from fading into subnormal ones, which are very slow.
      const slope = gradient[index] + 1e-15;
      means[index] += MEAN_PACE * (slope - means[index]);
      squares[index] += SQUARE_PACE * (slope * slope - squares[index]);
      const move = (correction * means[index]) / (Math.sqrt(squares[index]) + 1e-4);
      weights[index] -= rate * (move + DECAY * weights[index]);
    }
  }
}
