// The network as `npm run strength -- fit` left it.
import type { Position } from '../compact/position.ts';
import { Evaluation } from './evaluation.ts';
import { blankWeights, Network, TABLES, WEIGHT_STEPS } from './network.ts';
import steps from './weights.json';

const weights = blankWeights();
for (const table of TABLES) weights[table].set(steps[table].map((step) => step / WEIGHT_STEPS));
const network = new Network(weights);

/** For any position of the battle that this one is from. */
export const evaluationOf = (position: Position): Evaluation => new Evaluation(position, network);
