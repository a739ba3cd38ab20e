import { bestBy } from '../../core/numbers.ts';
import { bothSides, type Pair } from '../../core/sides.ts';
import type { Progress } from '../../core/task.ts';
import type { Fighter } from '../model.ts';
import { solvedFor } from './chances.ts';
import { MAX_HP } from './model.ts';

/** A duel whose chances are this close to a half is fair. */
const FAIR = 0.01;
/** Health is given rather than taken, or a strong fighter would be left to fall to the first blow. */
const COST_OF_TAKING = 3;

function changeOf(from: number, to: number): number {
  return Math.abs(Math.log(to / from)) * (to < from ? COST_OF_TAKING : 1);
}

export interface FairHealth {
  hp: Pair<number>;
  /** False if no hit points make it fair, and these only come nearest. */
  isFair: boolean;
}

/** The hit points that make a duel fair with the least change. */
export function fairHealth(fighters: Pair<Fighter>, progress: Progress): FairHealth {
  const solved = solvedFor(
    bothSides((side) => ({ ...fighters[side], hp: MAX_HP })),
    progress,
  );
  const range = Array.from({ length: MAX_HP }, (_, index) => index + 1);
  const candidates = range
    .flatMap((first) => range.map((second): Pair<number> => [first, second]))
    .map((hp) => ({ hp, lead: Math.abs(solved.chance(hp, null) - 0.5) }));
  const fair = candidates.filter(({ lead }) => lead <= FAIR);
  if (fair.length === 0) return { hp: bestBy(candidates, ({ lead }) => -lead).hp, isFair: false };
  const nearest = bestBy(fair, ({ hp }) => -changeOf(fighters[0].hp, hp[0]) - changeOf(fighters[1].hp, hp[1]));
  return { hp: nearest.hp, isFair: true };
}
