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

/**
 * The simplex method, with Bland's rule so that ties cannot make it go round in circles. It keeps its memory from one
 * table to the next, since a solver may give it a million.
 */
export class Simplex {
  /** A line for each row of the table, and then the goal's. Each has the columns, a slack for each row and a total. */
  private readonly cells: Float64Array;
  private readonly basis: Int32Array;
  private readonly width: number;

  constructor(
    private readonly rows: number,
    private readonly columns: number,
  ) {
    this.width = columns + rows + 1;
    this.cells = new Float64Array((rows + 1) * this.width);
    this.basis = new Int32Array(rows);
  }

  /** The first side's chance when both play their best mix. `chances` is the table, row after row. */
  value(chances: ArrayLike<number>): number {
    const { cells, basis, rows, columns, width } = this;
    const goal = rows * width;
    cells.fill(0);
    for (let row = 0; row < rows; row++) {
      // Adding 1 keeps the game's value above 0, which the linear programme needs.
      for (let column = 0; column < columns; column++)
        cells[row * width + column] = chances[row * columns + column] + 1;
      cells[row * width + columns + row] = 1;
      cells[row * width + width - 1] = 1;
      basis[row] = columns + row;
    }
    for (let column = 0; column < columns; column++) cells[goal + column] = -1;
    for (let column = this.entering(); column >= 0; column = this.entering()) this.pivot(this.leaving(column), column);
    return 1 / cells[goal + width - 1] - 1;
  }

  bestMixes(chances: ArrayLike<number>): Pair<number[]> {
    this.value(chances);
    const { cells, basis, rows, columns, width } = this;
    const first = Array.from({ length: rows }, (_, row) => cells[rows * width + columns + row]);
    const second = Array.from({ length: columns }, (_, column) =>
      basis.includes(column) ? this.total(basis.indexOf(column)) : 0,
    );
    const clean = (weights: number[]): number[] => normalised(weights.map((weight) => (weight > TINY ? weight : 0)));
    return [clean(first), clean(second)];
  }

  private total(row: number): number {
    return this.cells[(row + 1) * this.width - 1];
  }

  private entering(): number {
    const { cells, rows, width } = this;
    for (let column = 0; column < width - 1; column++) if (cells[rows * width + column] < -TINY) return column;
    return -1;
  }

  private ratio(row: number, column: number): number {
    const cell = this.cells[row * this.width + column];
    return cell > TINY ? this.total(row) / cell : Infinity;
  }

  private leaving(column: number): number {
    const { basis, rows } = this;
    let least = Infinity;
    for (let row = 0; row < rows; row++) least = Math.min(least, this.ratio(row, column));
    let leaving = -1;
    for (let row = 0; row < rows; row++)
      if (this.ratio(row, column) <= least + TINY && (leaving < 0 || basis[row] < basis[leaving])) leaving = row;
    return leaving;
  }

  private pivot(leaving: number, column: number): void {
    const { cells, rows, width } = this;
    const pivot = leaving * width;
    const divisor = cells[pivot + column];
    for (let index = 0; index < width; index++) cells[pivot + index] /= divisor;
    for (let line = 0; line <= rows * width; line += width) {
      if (line === pivot) continue;
      const factor = cells[line + column];
      for (let index = 0; index < width; index++) cells[line + index] -= factor * cells[pivot + index];
    }
    this.basis[leaving] = column;
  }
}

/** Each side's own chance with each of its choices, against the other's mix. `table` holds the first side's chances. */
export function chancesAgainst(table: readonly number[][], mixes: Pair<number[]>): Pair<number[]> {
  const first = table.map((row) => dot(row, mixes[1]));
  const second = table[0].map((_, column) => 1 - sum(table.map((row, r) => row[column] * mixes[0][r])));
  return [first, second];
}

export function solve(table: readonly number[][]): Solution {
  const mixes = new Simplex(table.length, table[0].length).bestMixes(table.flat());
  const chances = chancesAgainst(table, mixes);
  return { value: dot(chances[0], mixes[0]), mixes, chances };
}
