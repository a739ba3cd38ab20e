// Mixed strategies for a table of chances, in which one side picks the row and the other the column.
import type { Dice } from './dice.ts';
import { sum } from './numbers.ts';
import type { Pair } from './sides.ts';

const TINY = 1e-11;

export const dot = (a: readonly number[], b: readonly number[]): number => sum(a.map((value, i) => value * b[i]));

export function normalised(weights: readonly number[]): number[] {
  const whole = sum(weights);
  return weights.map((weight) => weight / whole);
}

/** Shares that fall by a factor of e for each `tolerance` by which a value trails the best. */
export function nearBest(values: readonly number[], tolerance: number): number[] {
  const best = Math.max(...values);
  return normalised(values.map((value) => Math.exp((value - best) / tolerance)));
}

export function drawWeighted(dice: Dice, weights: readonly number[]): number {
  let left = dice.fraction() * sum(weights);
  return Math.max(
    0,
    weights.findIndex((weight) => (left -= weight) < 0),
  );
}

export interface Solution {
  /** The first side's chance when both play their best mix. */
  value: number;
  mixes: Pair<number[]>;
  /** Each side's own chance with each of its choices, against the other's best mix. */
  chances: Pair<number[]>;
}

/** The simplex method, with Bland's rule so that ties cannot make it go round in circles. */
function bestMixes(table: readonly number[][]): Pair<number[]> {
  const [rows, columns] = [table.length, table[0].length];
  const last = columns + rows;
  // Adding 1 keeps the game's value above 0, which the linear programme needs.
  const lines = table.map((row, r) => [...row.map((chance) => chance + 1), ...table.map((_, k) => Number(k === r)), 1]);
  const goal = lines[0].map((_, column): number => (column < columns ? -1 : 0));
  const basis = table.map((_, row) => columns + row);
  for (let entering; (entering = goal.findIndex((gain) => gain < -TINY)) >= 0;) {
    const column = entering;
    const ratios = lines.map((line) => (line[column] > TINY ? line[last] / line[column] : Infinity));
    const least = Math.min(...ratios);
    const leaving = basis.indexOf(Math.min(...basis.filter((_, row) => ratios[row] <= least + TINY)));
    const pivot = lines[leaving].map((value) => value / lines[leaving][column]);
    for (const line of [...lines, goal]) {
      const factor = line[column];
      pivot.forEach((value, index) => (line[index] -= factor * value));
    }
    lines[leaving] = pivot;
    basis[leaving] = column;
  }
  const clean = (weights: number[]): number[] => normalised(weights.map((weight) => (weight > TINY ? weight : 0)));
  return [
    clean(goal.slice(columns, last)),
    clean(table[0].map((_, column) => lines[basis.indexOf(column)]?.[last] ?? 0)),
  ];
}

/** Each side's own chance with each of its choices, against the other's mix. `table` holds the first side's chances. */
export function chancesAgainst(table: readonly number[][], mixes: Pair<number[]>): Pair<number[]> {
  const first = table.map((row) => dot(row, mixes[1]));
  const second = table[0].map((_, column) => 1 - sum(table.map((row, r) => row[column] * mixes[0][r])));
  return [first, second];
}

export function solve(table: readonly number[][]): Solution {
  const mixes = bestMixes(table);
  const chances = chancesAgainst(table, mixes);
  return { value: dot(chances[0], mixes[0]), mixes, chances };
}
