// What a quick battle reports. It imports no simulator, so main and screens may use it.
import type { Pair, Side } from '../../../core/sides.ts';

export interface Knockout {
  /** Who fainted. */
  side: Side;
  place: number;
  /** The place of the other side's Pokémon that it faced; null if it blew itself up. */
  by: number | null;
  /** The last attack used on it, or its own Explosion; null if it was worn down without one. */
  move: string | null;
}

/** What one Pokémon did in one battle. All that befalls a Pokémon is credited to the one that it faces. */
export interface Deeds {
  /** Turns that it ended in the field. */
  turns: number;
  /** In whole Pokémon: 1.5 is all of one's health and half of another's. */
  damage: number;
  knockouts: number;
  /** Pokémon that it left asleep, paralysed, frozen, burned or poisoned. */
  statuses: number;
}

export interface TrialBattle {
  /** Null is a draw. */
  winner: Side | null;
  turns: number;
  leads: Pair<number>;
  /** In the order that they fell. */
  knockouts: Knockout[];
  /** By side and place. */
  deeds: Pair<Deeds[]>;
}

/** The first side's: 1 for a win, and a half for a draw. */
export const trialScore = ({ winner }: TrialBattle): number => (winner === null ? 0.5 : 1 - winner);
