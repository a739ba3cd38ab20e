// What each move is worth, also those that the table never searches, and which of them Perfect plays.
import { sumBy } from '../../core/numbers.ts';
import { bothSides, otherSide, type Pair } from '../../core/sides.ts';
import { ignoreProgress, type Progress } from '../../core/task.ts';
import { damageChances, rawDamage } from '../damage.ts';
import { firstMover, fullHealth } from '../rules.ts';
import type { Move } from '../species.ts';
import { afterEffect, attackOf, canAffectResult, NO_STAGES } from '../stages.ts';
import type { Position, Table } from './table.ts';

/** Chances this close count as equal. */
const TIE = 1e-11;

export function openingChance(
  table: Table,
  progress: Progress = ignoreProgress,
  hp: Pair<number> = fullHealth(table.species),
): number {
  return table.chance({ hp, stages: [NO_STAGES, NO_STAGES], mover: firstMover(table.species) }, progress);
}

/** The first side's chance once the move is chosen, before its roll. */
export function chanceAfter(table: Table, { hp, stages, mover }: Position, move: Move, progress: Progress): number {
  const foe = otherSide(mover);
  const next = { mover: foe, stages: move.effect ? afterEffect(stages, move.effect, mover) : stages };
  const rolls = damageChances(rawDamage(attackOf(table.species, stages, mover, move)));
  const mean = sumBy(
    rolls,
    ({ damage, chance }) =>
      chance * table.chance({ ...next, hp: bothSides((side) => hp[side] - (side === foe ? damage : 0)) }, progress),
  );
  return Math.min(1, mean);
}

/**
 * Of the best moves, the one that does most to end the battle: the hardest that can do damage, or else a useful
 * change of stage. So a winner never stalls, and a side that is lost fights on.
 */
export function bestMove(table: Table, position: Position, progress: Progress = ignoreProgress): Move {
  const { species } = table;
  const { mover, stages } = position;
  const rated = species[mover].moves.map((move) => {
    const chance = chanceAfter(table, position, move, progress);
    const top = rawDamage(attackOf(species, stages, mover, move));
    const urge = top > 1 ? top : Number(move.effect !== undefined && canAffectResult(species, mover, move));
    return { move, urge, own: mover === 0 ? chance : 1 - chance };
  });
  const best = Math.max(...rated.map(({ own }) => own));
  return rated.filter(({ own }) => own >= best - TIE).sort((a, b) => b.urge - a.urge)[0].move;
}
