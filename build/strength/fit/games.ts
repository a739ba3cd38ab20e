// Quick battles of the search against itself, played on the compact model.
import type { Dice } from '../../../engine/core/dice.ts';
import { drawWeighted } from '../../../engine/core/mixes.ts';
import { bothSides, type Pair } from '../../../engine/core/sides.ts';
import type { Position } from '../../../engine/pokemon/teams/compact/position.ts';
import { Rolls } from '../../../engine/pokemon/teams/compact/rolls.ts';
import { CHOICES, playTurn } from '../../../engine/pokemon/teams/compact/turn.ts';
import type { Evaluation } from '../../../engine/pokemon/teams/search/evaluation.ts';
import { Tree } from '../../../engine/pokemon/teams/search/tree.ts';

const LONGEST = 250;

export interface Searched {
  /** The first side's. */
  chance: number;
  /** By side and choice. */
  visits: Float32Array;
  /** Plays the turn on a position, with choices that are drawn as the real ones will be. */
  playOn(position: Position): void;
}

/** Plays `position` to its end, telling `watch` of each decision. Gives the first side's score, or -1 if it drags on. */
export function playQuickly(
  position: Position,
  evaluation: Evaluation,
  playouts: number,
  dice: Dice,
  watch: (searched: Searched) => void,
): number {
  const rolls = new Rolls(dice);
  const budget = 3 * playouts;
  const tree = new Tree(position, evaluation, rolls, budget);
  for (let step = 0; step < LONGEST && position.result < 0; step++) {
    if (step > 0) tree.restart();
    let total = 0;
    let count = 0;
    for (; count < playouts && tree.positions < budget; count++) total += tree.playOut();
    const visits = tree.visits.slice(0, 2 * CHOICES);
    const shares: Pair<number[]> = bothSides((side) =>
      Array.from({ length: CHOICES }, (_, choice) => visits[side * CHOICES + choice] ** 3),
    );
    const playOn = (on: Position): void =>
      playTurn(on, drawWeighted(dice, shares[0]), drawWeighted(dice, shares[1]), rolls);
    watch({ chance: total / count, visits, playOn });
    playOn(position);
  }
  return position.result;
}
