// What each stance does to each other. The rules, the solver and the cards all read it from here.
import type { Pair, Side } from '../../core/sides.ts';

export const STANCES = ['strike', 'heavy', 'guard', 'feint'] as const;
export type Stance = (typeof STANCES)[number];

export interface Attack {
  /** How many dice of damage it does. */
  dice: 1 | 2;
  /** It lands without a roll of the d20. */
  isSure: boolean;
}

const roll = (dice: 1 | 2): Attack => ({ dice, isSure: false });
const sure = (dice: 1 | 2): Attack => ({ dice, isSure: true });

/** By one's own stance, and then the other fighter's. */
const ATTACKS: Record<Stance, Record<Stance, Attack | null>> = {
  strike: { strike: roll(1), heavy: sure(1), guard: null, feint: roll(1) },
  heavy: { strike: null, heavy: roll(2), guard: roll(2), feint: sure(2) },
  guard: { strike: sure(1), heavy: null, guard: null, feint: null },
  feint: { strike: roll(1), heavy: null, guard: sure(1), feint: roll(1) },
};

export function attacksOf([first, second]: Pair<Stance>): Pair<Attack | null> {
  return [ATTACKS[first][second], ATTACKS[second][first]];
}

/** Who attacks first. Null where the stances are alike, so that initiative decides. */
export function leaderOf(stances: Pair<Stance>): Side | null {
  if (stances[0] === stances[1]) return null;
  const [first, second] = attacksOf(stances);
  if (first && second) return stances[0] === 'strike' ? 0 : 1;
  return first ? 0 : 1;
}

/** `last` is the pair of the round before, or null in a duel's first round. */
export function openStances(last: Pair<Stance> | null, side: Side): Stance[] {
  return STANCES.filter((stance) => stance !== last?.[side]);
}
