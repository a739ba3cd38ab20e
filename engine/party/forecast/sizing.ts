// Finds encounters of a wanted difficulty, by forecasting candidates.
import type { Dice } from '../../core/dice.ts';
import type { Progress } from '../../core/task.ts';
import { freshFoes } from '../battle/foes.ts';
import type { Encounter, FoeRun } from '../battle/model.ts';
import type { Combatant } from '../character.ts';
import { LIMITS, type EnemyKind } from '../tables.ts';
import { AIMS, difficultyOf, type Aim, type Difficulty } from './difficulty.ts';
import { forecastScene, type Forecast } from './forecast.ts';
import { foeTable, partyTable } from './tables.ts';

export type Counts = Record<EnemyKind, number>;
export const NOBODY: Counts = { dragon: 0, goblin: 0, skeleton: 0 };

/** A party that can take more skeletons than this meets dragons, which keeps the line short. */
const MOST_SKELETONS = 10;
const ATTACKS_PER_RUN = 500;
const ATTEMPTS = 8;

export function lineOf(counts: Counts): Encounter {
  const order = Object.keys(NOBODY) as EnemyKind[];
  return order.map((kind) => ({ kind, count: counts[kind] })).filter(({ count }) => count > 0);
}

const total = ({ dragon, goblin, skeleton }: Counts): number => dragon + goblin + skeleton;

/** Forecasts any line against one party. Huge battles get fewer runs, and vary little. */
export function forecaster(party: Combatant[], dice: Dice, runs: number): (line: FoeRun[]) => Forecast {
  const table = partyTable(party);
  return (line) =>
    forecastScene({ party: table, foes: foeTable(line), turn: null }, dice, runs, runs * ATTACKS_PER_RUN);
}

/** The largest number from 0 to `most` that fits, taking it that 0 does. */
export function largestFit(most: number, fits: (amount: number) => boolean): number {
  let [low, high] = [0, 1];
  while (high <= most && fits(high)) [low, high] = [high, high * 2];
  high = Math.min(high, most + 1);
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * Adds as many enemies to `start` as still fit, the largest first, so that goblins make the fine adjustment.
 * Of the skeletons that would fit, only `skeletonShare` are taken. It gives at least one enemy.
 */
export function fillEncounter(start: Counts, skeletonShare: number, fits: (line: FoeRun[]) => boolean): Counts {
  const counts = { ...start };
  const room = (kind: EnemyKind): number =>
    largestFit(LIMITS.enemies - total(counts), (more) =>
      fits(freshFoes(lineOf({ ...counts, [kind]: counts[kind] + more }))),
    );
  let skeletons = room('skeleton');
  if (skeletons > MOST_SKELETONS || total(counts) + skeletons === LIMITS.enemies) {
    counts.dragon += room('dragon');
    skeletons = room('skeleton');
  }
  counts.skeleton += Math.round(skeletons * skeletonShare);
  counts.goblin += room('goblin');
  return total(counts) > 0 ? counts : { ...NOBODY, goblin: 1 };
}

export interface Suggestion {
  enemies: Encounter;
  /** Not the one asked for when the party is too weak or too strong for any encounter to be that. */
  difficulty: Difficulty;
}

export function suggestEncounter(party: Combatant[], aim: Aim, dice: Dice, progress: Progress): Suggestion {
  const [rough, fine] = [forecaster(party, dice, 1500), forecaster(party, dice, 10_000)];
  let best = { enemies: lineOf(NOBODY), winRate: Infinity };
  const miss = (winRate: number): number => Math.abs(winRate - AIMS[aim]) + (difficultyOf(winRate) === aim ? 0 : 1);
  for (let attempt = 0; attempt < ATTEMPTS && miss(best.winRate) > 0.04; attempt++) {
    const counts = fillEncounter(NOBODY, dice.fraction(), (line) => {
      progress(attempt / ATTEMPTS);
      return rough(line).winRate >= AIMS[aim];
    });
    // One goblin more falls on the other side of the aim, and may be nearer to it.
    const beyond = total(counts) < LIMITS.enemies ? [{ ...counts, goblin: counts.goblin + 1 }] : [];
    for (const line of [counts, ...beyond].map(lineOf)) {
      for (const enemies of line.length > 1 ? [line, line.toReversed()] : [line]) {
        const { winRate } = fine(freshFoes(enemies));
        if (miss(winRate) < miss(best.winRate)) best = { enemies, winRate };
      }
    }
  }
  return { enemies: best.enemies, difficulty: difficultyOf(best.winRate) };
}
