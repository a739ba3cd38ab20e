import { clamp } from '../../core/numbers.ts';
import { attackDie, missChance, type Combatant } from '../../party/character.ts';
import { ATTACK_DIE, MAX_DIE, type Fighter } from '../model.ts';
import { MAX_HP } from './model.ts';

/** A character at full health, who misses as nearly as often on a d20 as in a party battle. */
export function fighterFrom(character: Combatant): Fighter {
  return {
    hp: Math.min(character.maxHp, MAX_HP),
    hit: 1 + Math.round((missChance(character) / 100) * ATTACK_DIE),
    die: clamp(attackDie(character), 2, MAX_DIE),
  };
}
