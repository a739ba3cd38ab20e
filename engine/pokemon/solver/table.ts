import type { Side, Pair } from '../../core/sides.ts';
import { ignoreProgress, type Progress } from '../../core/task.ts';
import type { Species } from '../species.ts';
import type { Stages } from '../stages.ts';
import { graphOf, type Graph, type Node } from './graph.ts';

export interface Position {
  hp: Pair<number>;
  stages: Pair<Stages>;
  mover: Side;
}

/** Play that never ends is a draw. */
const ENDLESS = 0.5;
const SETTLED = 1e-14;
/** Running sums leave dust of about this size on chances that are really 0 or 1. */
const DUST = 1e-12;

type Columns = Record<'least' | 'most' | 'shifted', Int32Array> &
  Record<'none' | 'ofLeast' | 'ofEachBetween' | 'ofMost', Float64Array>;

/** The nodes field by field, which the inner loops read much faster than objects. */
function columnsOf(nodes: Node[]): Columns {
  const whole = (field: keyof Node): Int32Array => Int32Array.from(nodes, (node) => node[field]);
  const real = (field: keyof Node): Float64Array => Float64Array.from(nodes, (node) => node[field]);
  return {
    least: whole('least'),
    most: whole('most'),
    shifted: whole('shifted'),
    none: real('none'),
    ofLeast: real('ofLeast'),
    ofEachBetween: real('ofEachBetween'),
    ofMost: real('ofMost'),
  };
}

export function countStates(species: Pair<Species>, graph = graphOf(species)): number {
  return (species[0].stats.hp + 1) * (species[1].stats.hp + 1) * graph.nodes.length;
}

/**
 * The chance of every position of one matchup. Health never rises, so the table is filled from the lowest health up,
 * a row for each HP of the first side. It is filled as far as it is asked about, and goes on from there after a cancel.
 */
export class Table {
  private readonly graph: Graph;
  private readonly columns: Columns;
  /** The mover's chance, by the first side's HP, the second's, and node. It is 0 where either has fainted. */
  private readonly wins: Float64Array;
  /** The foe's chances summed over the amounts of damage above `least`. Each slides along the foe's HP. */
  private readonly sums: Float64Array;
  /** In the cell being filled, the foe's chance summed over the hits that do damage. */
  private readonly afterDamage: Float64Array;
  private readonly rowLength: number;
  private rowsDone = 0;

  constructor(readonly species: Pair<Species>) {
    this.graph = graphOf(species);
    this.columns = columnsOf(this.graph.nodes);
    this.rowLength = (species[1].stats.hp + 1) * this.graph.nodes.length;
    this.wins = new Float64Array(countStates(species, this.graph));
    this.sums = new Float64Array(this.rowLength);
    this.afterDamage = new Float64Array(this.graph.nodes.length);
  }

  /** The first side's chance with best play by both, a draw counting half. */
  chance({ hp, stages, mover }: Position, progress: Progress = ignoreProgress): number {
    if (hp[0] <= 0 || hp[1] <= 0) return hp[0] > 0 ? 1 : 0;
    while (this.rowsDone < hp[0]) {
      progress(this.rowsDone / hp[0]);
      this.fillRow(++this.rowsDone);
    }
    const { nodes, nodeOf } = this.graph;
    const movers = this.wins[hp[0] * this.rowLength + hp[1] * nodes.length + nodeOf(stages, mover)];
    const chance = mover === 0 ? movers : 1 - movers;
    return chance < DUST ? 0 : chance > 1 - DUST ? 1 : chance;
  }

  private fillRow(firstHp: number): void {
    const { wins, sums, afterDamage, rowLength } = this;
    const { nodes, hasCycles } = this.graph;
    const { least, most, shifted, ofLeast, ofEachBetween, ofMost } = this.columns;
    const count = nodes.length;
    const row = firstHp * rowLength;
    // The first side's hits slide along a row, so its sums start afresh. The second's have one for each column.
    sums.fill(0, 0, count);

    for (let column = count; column < rowLength; column += count) {
      const cell = row + column;
      for (let node = 0; node < count; node++) {
        const isFirst = (node & 1) === 0;
        const step = isFirst ? count : rowLength;
        const health = isFirst ? column : row;
        const sum = isFirst ? node : column + node;
        const unhurt = cell + (node ^ 1);
        const near = least[node] * step < health ? wins[unhurt - least[node] * step] : 0;
        const far = most[node] * step < health ? wins[unhurt - most[node] * step] : 0;
        const between = sums[sum] - far;
        sums[sum] = between + near;
        const foes = ofLeast[node] * near + ofEachBetween[node] * between + ofMost[node] * far;
        afterDamage[node] = foes;
        if (hasCycles) wins[cell + node] = ENDLESS;
        else wins[cell + node] = 1 - (shifted[node] < 0 ? foes : Math.min(foes, wins[cell + shifted[node]]));
      }
      // The sweeps start from a draw, so a loop that neither side wants to leave keeps that value.
      let isSettled = !hasCycles;
      while (!isSettled) isSettled = this.sweep(cell) <= SETTLED;
    }
  }

  /** Chooses between the hardest hit and the stage move at each node of one cell. Gives the largest change. */
  private sweep(cell: number): number {
    const { wins, afterDamage } = this;
    const { none, shifted } = this.columns;
    let largest = 0;
    for (let node = 0; node < none.length; node++) {
      let foes = afterDamage[node] + none[node] * wins[cell + (node ^ 1)];
      if (shifted[node] >= 0) foes = Math.min(foes, wins[cell + shifted[node]]);
      const change = Math.abs(1 - foes - wins[cell + node]);
      if (change > largest) largest = change;
      wins[cell + node] = 1 - foes;
    }
    return largest;
  }
}
