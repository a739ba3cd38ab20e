// The dice of a turn. A position keeps only the last throw, so the earlier ones are gathered as they are shown.
import type { PigMove } from '../../../engine/pig/model.ts';

/** A throw with no 1, and the turn total that it made. */
export interface Thrown {
  faces: number[];
  turnTotal: number;
}

const totalBefore = ({ faces, turnTotal }: Thrown): number => faces.reduce((total, face) => total - face, turnTotal);

/** The good throws of the turn that `move` belongs to, as far back as they are known. */
export function pileAfter(pile: Thrown[], move: PigMove | null): Thrown[] {
  if (!move) return [];
  const earlier = move.type === 'roll' ? totalBefore(move) : move.type === 'hold' ? move.banked : move.lost;
  const kept = pile.slice(0, pile.findIndex(({ turnTotal }) => turnTotal === earlier) + 1);
  return move.type === 'roll' ? [...kept, move] : kept;
}

/** Dice are heaped from the left, each new slope from the bottom up. In dice, from the bottom left. */
export function placeInHeap(index: number): { x: number; y: number } {
  const slope = Math.floor((Math.sqrt(8 * index + 1) - 1) / 2);
  const y = index - (slope * (slope + 1)) / 2;
  return { x: slope - y / 2, y };
}
