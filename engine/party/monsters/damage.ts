// A monster's attack as dice, such as 2d6+2.
import type { Dice } from '../../core/dice.ts';

export interface Damage {
  /** The sides of its attack die. */
  die: number;
  /** How many of that die it rolls. Left out, one. */
  dice?: number;
  /** Added to the roll. A hit deals at least 1. */
  bonus?: number;
}

export function formatDamage({ die, dice = 1, bonus = 0 }: Damage): string {
  return `${dice > 1 ? dice : ''}d${die}${bonus > 0 ? '+' : ''}${bonus || ''}`;
}

/** As in "2 × d8+1". */
export function formatAttack({ attacks = 1, ...damage }: Damage & { attacks?: number }): string {
  return `${attacks > 1 ? `${attacks} × ` : ''}${formatDamage(damage)}`;
}

export function rollDamage({ die, dice = 1, bonus = 0 }: Damage, roller: Dice): number {
  let total = bonus;
  for (let rolled = 0; rolled < dice; rolled++) total += roller.roll(die);
  return Math.max(1, total);
}

/** It leaves out that a hit deals at least 1, so it serves for ranking only. */
export function meanDamage({ die, dice = 1, bonus = 0 }: Damage): number {
  return Math.max(1, (dice * (die + 1)) / 2 + bonus);
}
