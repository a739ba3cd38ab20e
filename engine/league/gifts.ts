// Machines, stones and trades.
import { dex } from '../pokemon/teams/sim/battle.ts';
import { evolvedBy, formAt, takesMachine } from './growth.ts';
import { knownMoves } from './members.ts';
import type { Recruit } from './model.ts';
import { goodMoves } from './moveset.ts';

/** A machine goes by the name of its move. */
export const isMachine = (gift: string): boolean => dex.moves.get(gift).exists;

/** The recruit after the gift, or nothing if it is of no use to it. */
export function gifted(recruit: Recruit, gift: string, level: number): Recruit | undefined {
  const species = formAt(recruit.species, level);
  if (!isMachine(gift)) {
    const evolved = evolvedBy(species, gift);
    return evolved && { ...recruit, species: evolved.name };
  }
  if (!takesMachine(species, gift) || knownMoves(species, level, recruit.taught).includes(gift)) return undefined;
  // Among moves that the player chose, it takes the place of the weakest.
  const moves = recruit.moves && goodMoves(species, level, [...recruit.moves, gift], [gift], () => true);
  return { ...recruit, taught: [...recruit.taught, gift], moves };
}

/** The places in the box of those who can use a gift. */
export function takersOf(box: Recruit[], gift: string, level: number): number[] {
  return [...box.keys()].filter((place) => gifted(box[place], gift, level));
}
