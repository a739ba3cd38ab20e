// A head start: one side begins with less than its full health.
import { bestBy } from '../../core/numbers.ts';
import { bothSides, type Pair } from '../../core/sides.ts';
import type { Progress } from '../../core/task.ts';
import { fullHealth } from '../rules.ts';
import { openingChance } from './choices.ts';
import type { Table } from './table.ts';

/** The health that brings the first side's chance nearest to `wanted`, taking as little as it can from whoever is ahead of that. */
export function healthFor(table: Table, wanted: number, progress: Progress): Pair<number> {
  const full = fullHealth(table.species);
  const ahead = openingChance(table, progress) > wanted ? 0 : 1;
  const starts = Array.from({ length: full[ahead] }, (_, taken) =>
    bothSides((side) => full[side] - (side === ahead ? taken : 0)),
  );
  return bestBy(starts, (hp) => -Math.abs(openingChance(table, progress, hp) - wanted));
}
