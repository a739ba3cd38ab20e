import { effectiveness } from './dex.ts';
import type { Move, Species } from './species.ts';

export const MAX_STAGE = 6;
export const LOWEST_ROLL = 0.85;
const LEVEL_FACTOR = 110 / 250;
const SAME_TYPE_BONUS = 1.5;

/** A move about to be used, with the stages of the two stats that it pits against each other. */
export interface Attack {
  attacker: Species;
  defender: Species;
  move: Move;
  attackStage: number;
  defenseStage: number;
}

function stageMultiplier(stage: number): number {
  return stage >= 0 ? (2 + stage) / 2 : 2 / (2 - stage);
}

/** Before rounding down. Any other order of operations rounds some results differently. */
export function rawDamage({ attacker, defender, move, attackStage, defenseStage }: Attack, roll = 1): number {
  if (move.category === 'status') return 0;
  const isPhysical = move.category === 'physical';
  const attack = attacker.stats[isPhysical ? 'atk' : 'spa'] * stageMultiplier(attackStage);
  const defense = defender.stats[isPhysical ? 'def' : 'spd'] * stageMultiplier(defenseStage);
  const sameType = attacker.types.includes(move.type) ? SAME_TYPE_BONUS : 1;
  return (LEVEL_FACTOR * (attack / defense) * move.power + 2) * (effectiveness(move, defender) * sameType * roll);
}

export function damageAt(attack: Attack, roll: number): number {
  return Math.floor(rawDamage(attack, roll));
}

/** The chance of at least `damage`, for a hit whose raw damage at the highest roll is `top`. */
export function chanceOfAtLeast(top: number, damage: number): number {
  if (damage <= top * LOWEST_ROLL) return 1;
  return damage >= top ? 0 : (top - damage) / (top * (1 - LOWEST_ROLL));
}

/** Each amount of damage that such a hit can do, from the least, with its exact chance. */
export function damageChances(top: number): { damage: number; chance: number }[] {
  const least = Math.floor(top * LOWEST_ROLL);
  return Array.from({ length: Math.floor(top) - least + 1 }, (_, step) => {
    const damage = least + step;
    return { damage, chance: chanceOfAtLeast(top, damage) - chanceOfAtLeast(top, damage + 1) };
  });
}
