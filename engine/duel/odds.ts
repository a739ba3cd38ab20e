import { clamp } from '../core/numbers.ts';
import { requireValid } from '../core/validate.ts';
import { ATTACK_DIE, fighterSchema, INITIATIVE_DIE, type Fighter } from './model.ts';

export interface DuelOdds {
  aWins: number;
  bWins: number;
  bothFall: number;
  /** The expected number of rounds. */
  rounds: number;
}

/** What is counted: each outcome, and each round played. */
type Payoff = Partial<DuelOdds>;

const TIE = 1 / INITIATIVE_DIE;
export const hitChance = ({ hit }: Fighter): number => (ATTACK_DIE + 1 - hit) / ATTACK_DIE;
const fellChance = (attacker: Fighter, hp: number): number =>
  (hitChance(attacker) * Math.max(0, attacker.die - hp + 1)) / attacker.die;

/**
 * The expected payoff from every pair of hit points up to the fighters' own.
 *
 * Initiative matters only when both blows would fell. Otherwise a round leads to a row, a column or a rectangle of
 * equally likely positions, and running sums over those make the cost independent of the damage dice.
 */
export function solveDuel(a: Fighter, b: Fighter, payoff: Payoff): (hpA: number, hpB: number) => number {
  const { aWins = 0, bWins = 0, bothFall = 0, rounds = 0 } = payoff;
  const hitA = hitChance(a);
  const hitB = hitChance(b);
  // A round of two misses changes nothing, so it is divided out.
  const scale = 1 / (1 - (1 - hitA) * (1 - hitB));
  const onlyAHits = (hitA * (1 - hitB)) / a.die;
  const onlyBHits = (hitB * (1 - hitA)) / b.die;
  const bothHit = (hitA * hitB) / (a.die * b.die);
  const ifBothWouldFell = TIE * bothFall + ((1 - TIE) / 2) * (aWins + bWins);

  const width = b.hp + 1;
  const aFells = new Float64Array(width).map((_chance, hpB) => fellChance(a, hpB));
  const values = new Float64Array((a.hp + 1) * width);
  // By B's hit points: all that a hit by B adds, and each position's own part in that for the rows to come.
  const afterHitByB = new Float64Array(width);
  const parts = new Float64Array(b.die * width);

  for (let hpA = 1; hpA <= a.hp; hpA++) {
    const bFells = fellChance(b, hpA);
    const ifAFells = (1 - bFells) * aWins + bFells * ifBothWouldFell;
    const row = hpA * width;
    const partsRow = (hpA % b.die) * width;
    for (let hpB = 1, rowSum = 0; hpB < width; hpB++) {
      const now = rounds + aFells[hpB] * ifAFells + (1 - aFells[hpB]) * bFells * bWins;
      const value = scale * (now + afterHitByB[hpB] + onlyAHits * rowSum);
      const part = onlyBHits * value + bothHit * rowSum;
      values[row + hpB] = value;
      afterHitByB[hpB] += part - parts[partsRow + hpB];
      parts[partsRow + hpB] = part;
      rowSum += value - (hpB > a.die ? values[row + hpB - a.die] : 0);
    }
  }
  return (hpA, hpB) => values[hpA * width + hpB];
}

/** Running sums can stray past 0 or 1 by a rounding error. */
export const asChance = (value: number): number => clamp(value, 0, 1);

/** The exact chances of a duel between two fighters at the hit points given. */
export function duelOdds(a: Fighter, b: Fighter): DuelOdds {
  const first = requireValid('a', fighterSchema, a);
  const second = requireValid('b', fighterSchema, b);
  const expected = (payoff: Payoff): number => solveDuel(first, second, payoff)(first.hp, second.hp);
  return {
    aWins: asChance(expected({ aWins: 1 })),
    bWins: asChance(expected({ bWins: 1 })),
    bothFall: asChance(expected({ bothFall: 1 })),
    rounds: expected({ rounds: 1 }),
  };
}
