import * as at from './layout.ts';
import { effectiveness, GHOST, MOVES, NORMAL, type Move } from './moves.ts';
import type { Trainer } from './position.ts';
import type { Rolls } from './rolls.ts';

export const FAILS = -1;
const ONE_HIT_KNOCKOUT = 65535;

/** Out of 256. Focus Energy lowers it, as it does in the cartridge. */
export function criticalChance(user: Int32Array, move: Move, isFocused: boolean): number {
  const half = user[at.BASE_SPEED] >> 1;
  const base = isFocused ? half >> 1 : Math.min(255, half * 2);
  return move.oftenCritical ? Math.min(255, base * 4) : base >> 1;
}

/** `target` is any record that holds types. */
export function isImmune(move: Move, target: Int32Array): boolean {
  if (!move.heedsImmunity) return false;
  return effectiveness(move.type, target[at.TYPES]) * effectiveness(move.type, target[at.TYPES + 1]) === 0;
}

/** The damage of the highest roll. `user` and `target` are read for their types only. */
export function fullDamage(
  move: Move,
  level: number,
  attack: number,
  defense: number,
  user: Int32Array,
  target: Int32Array,
): number {
  if (attack > 255 || defense > 255) {
    attack = Math.max(1, (attack >> 2) & 255);
    defense = Math.max(1, (defense >> 2) & 255);
  }
  if (move.explodes) defense = Math.max(1, defense >> 1);
  const force = (((((2 * level) / 5) | 0) + 2) * move.power * attack) / defense;
  let damage = Math.min(997, ((force | 0) / 50) | 0) + 2;
  if (user[at.TYPES] === move.type || user[at.TYPES + 1] === move.type) damage += damage >> 1;
  damage = (damage * effectiveness(move.type, target[at.TYPES])) >> 1;
  return (damage * effectiveness(move.type, target[at.TYPES + 1])) >> 1;
}

/** The highest roll between the two Pokémon that are out. A critical hit ignores stages, burns and screens. */
export function damageNow(me: Trainer, move: Move, isCritical: boolean): number {
  const { state, active, foe } = me;
  const attack = move.isSpecial ? at.SPECIAL : at.ATTACK;
  const defense = move.isSpecial ? at.SPECIAL : at.DEFENSE;
  if (isCritical) return fullDamage(move, 2 * active[at.LEVEL], active[attack], foe.active[defense], state, foe.state);
  const screened = foe.state[defense] << foe.state[move.isSpecial ? at.LIGHT_SCREEN : at.REFLECT];
  return fullDamage(move, active[at.LEVEL], state[attack], screened, state, foe.state);
}

/** For the moves that always do the same to a target with this much health. Otherwise 0. */
export function fixedDamage(move: Move, level: number, hp: number): number {
  if (move.isOneHitKnockout) return ONE_HIT_KNOCKOUT;
  switch (move.id) {
    case 'seismictoss':
    case 'nightshade':
      return level;
    case 'sonicboom':
      return 20;
    case 'dragonrage':
      return 40;
    case 'superfang':
      return Math.max(1, hp >> 1);
    default:
      return 0;
  }
}

function counterDamage({ foe: { state }, position }: Trainer): number {
  const isAnswered = MOVES[state[at.SIDE_LAST_MOVE]].canBeCountered && MOVES[state[at.SELECTED_MOVE]].canBeCountered;
  return (isAnswered && 2 * position.data[at.LAST_DAMAGE]) || FAILS;
}

export function rollDamage(me: Trainer, move: Move, rolls: Rolls): number {
  const { state, active, foe } = me;
  if (move.isFixed) {
    const level = active[at.LEVEL];
    if (move.id === 'counter') return counterDamage(me);
    if (move.id === 'psywave') return (level > 1 && rolls.below(level + (level >> 1))) || FAILS;
    return fixedDamage(move, level, foe.active[at.HP]);
  }
  if (move.traps && move.type === NORMAL && foe.hasType(GHOST)) return 0;
  if (state[at.TRAP_LEFT] > 0) return state[at.TRAP_DAMAGE];
  const chance = criticalChance(active, move, state[at.FOCUS_ENERGY] === 1);
  const kind = foe.state[at.SUBSTITUTE] > 0 ? 'other' : 'critical';
  const damage = damageNow(me, move, rolls.passes(chance, kind, me.side));
  return damage > 1 ? ((damage * (217 + rolls.below(39))) / 255) | 0 : damage;
}

export function confusionDamage({ state, active }: Trainer): number {
  const force = ((Math.floor((2 * active[at.LEVEL]) / 5) + 2) * state[at.ATTACK] * 40) / state[at.DEFENSE];
  return Math.floor(Math.floor(force) / 50) + 2;
}
