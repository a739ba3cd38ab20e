// A head start: one side begins with less than its full health.
import { bestBy, clamp } from '../../core/numbers.ts';
import { bothSides, type Pair } from '../../core/sides.ts';
import type { Progress } from '../../core/task.ts';
import { fullHealth } from '../rules.ts';
import { openingChance } from './choices.ts';
import type { Table } from './table.ts';

/** How a player has done in rated battles. */
export interface PastPlay {
  rating: number;
  battles: number;
}

/** After this many battles, a rating's distance from the start is taken at half its worth. */
const HALF_TRUSTED = 5;
const FIRST_RATING = 1500;
/** No more is given than a head start for one player would give. */
const MOST_GIVEN = 0.75;

/** The first side's chance with best play that leaves two players of this past play level. */
export function evenChance(past: Pair<PastPlay | null>): number {
  const [first, second] = past.map((play) =>
    play ? ((play.rating - FIRST_RATING) * play.battles) / (play.battles + HALF_TRUSTED) : 0,
  );
  return clamp(1 / (1 + 10 ** ((first - second) / 400)), 1 - MOST_GIVEN, MOST_GIVEN);
}

/** The health that brings the first side's chance nearest to `wanted`, taking as little as it can from whoever is ahead of that. */
export function healthFor(table: Table, wanted: number, progress: Progress): Pair<number> {
  const full = fullHealth(table.species);
  const ahead = openingChance(table, progress) > wanted ? 0 : 1;
  const starts = Array.from({ length: full[ahead] }, (_, taken) =>
    bothSides((side) => full[side] - (side === ahead ? taken : 0)),
  );
  return bestBy(starts, (hp) => -Math.abs(openingChance(table, progress, hp) - wanted));
}
