// A road's seed also says which of the enemies that feats unlock are left out, so it gives anyone the same road for ever.
import { seededDice, type Dice } from '../../core/dice.ts';
import { sumBy } from '../../core/numbers.ts';
import { lockedBy } from '../content/feats.ts';
import { LAST_SEED } from '../content/numbers.ts';

/** One of the seed's lowest bits for each, in this order. */
const LOCKABLE = lockedBy([], 'enemy');
const CHOICES = 2 ** LOCKABLE.length;

export function newSeed(dice: Dice, feats: readonly string[]): number {
  const locked = sumBy(lockedBy(feats, 'enemy'), (id) => 2 ** LOCKABLE.indexOf(id));
  return Math.floor(dice.fraction() * Math.floor(LAST_SEED / CHOICES)) * CHOICES + locked;
}

export const leftOutBy = (seed: number): string[] => LOCKABLE.filter((_id, bit) => seed & (1 << bit));

/** Dice that depend only on the road's seed and on a place along it. */
export function roadDice(seed: number, ...place: number[]): Dice {
  return seededDice(place.reduce((mixed, part) => (Math.imul(mixed, 0x2c1b3c6d) + part + 1) >>> 0, seed));
}

export function shuffled<T>(dice: Dice, items: readonly T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(dice.fraction() * left.length), 1)[0]);
}
