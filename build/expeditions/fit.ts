import { sumBy } from '../../engine/core/numbers.ts';
import { logistic } from '../../engine/expedition/review/chance.ts';
import type { Played } from './runs.ts';

const STEPS = 12;
/** Keeps the weights finite when few runs were lost. */
const SHRINKAGE = 0.01;

const dot = (a: number[], b: number[]): number => sumBy(a, (value, index) => value * b[index]);

/** Each row of `system` ends with its right-hand side. It is positive definite, so no row needs swapping. */
function solve(system: number[][]): number[] {
  const reduced = system.reduce(
    (rows, _row, pivot) =>
      rows.map((row, index) =>
        index === pivot
          ? row
          : row.map((value, column) => value - (rows[pivot][column] * row[pivot]) / rows[pivot][pivot]),
      ),
    system,
  );
  return reduced.map((row, index) => row[system.length] / row[index]);
}

/** Logistic regression of winning on the features seen along the way, by Newton's method. */
export function fitChances(runs: Played[]): number[] {
  const samples = runs.flatMap(({ features, won }) => features.map((x) => ({ x, y: Number(won) })));
  let weights = samples[0].x.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const system = weights.map((weight, row) => [
      ...weights.map((_weight, column) => (row === column ? SHRINKAGE : 0)),
      -SHRINKAGE * weight,
    ]);
    for (const { x, y } of samples) {
      const chance = logistic(dot(weights, x));
      const terms = [...x.map((value) => value * chance * (1 - chance)), y - chance];
      system.forEach((row, index) => terms.forEach((term, column) => (row[column] += x[index] * term)));
    }
    const change = solve(system);
    weights = weights.map((weight, index) => weight + change[index]);
  }
  return weights;
}
