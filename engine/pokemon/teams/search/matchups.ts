// What each Pokémon can do to each other one. It is worked out once for a search, and guides it; it is no rule.
import { criticalChance, damageNow, fixedDamage, fullDamage, isImmune } from '../compact/damage.ts';
import * as at from '../compact/layout.ts';
import { DREAM_EATER, MOVES, type Move } from '../compact/moves.ts';
import type { Trainer, Position } from '../compact/position.ts';
import { canAffect } from '../compact/use-move.ts';
import { MAX_MOVES, MAX_TEAM_SIZE } from '../team.ts';

export const EVERYONE: number = 2 * MAX_TEAM_SIZE;
const MEAN_ROLL = 236 / 255;
/** Keeps a duel between harmless Pokémon finite, as a share of the target's health. */
const LEAST_DAMAGE = 1 / 30;

/** What a Pokémon's moves let it do, each from 0 to 1. */
export interface Talents {
  sleep: number;
  paralysis: number;
  freeze: number;
  healing: number;
  explosion: number;
  trapping: number;
  boosting: number;
}

export const aim = (move: Move): number => (move.accuracy || 256) / 256;
const meanHits = (move: Move): number => move.hits || 3;
const fixedGuess = (move: Move, level: number, hp: number): number =>
  Math.min(hp, move.id === 'psywave' ? 0.75 * level : fixedDamage(move, level, hp));

function talentsOf(moves: Move[]): Talents {
  const best = (score: (move: Move) => number | boolean): number => Math.max(...moves.map(score).map(Number));
  const inflicts = (status: number): number =>
    best((move) => move.status === status && aim(move) * (move.isAttack ? move.effectChance / 256 : 1));
  return {
    sleep: inflicts(at.ASLEEP),
    paralysis: inflicts(at.PARALYSED),
    freeze: 10 * inflicts(at.FROZEN),
    healing: best((move) => move.heals && (move.id === 'rest' ? 0.5 : 1)),
    explosion: best((move) => move.explodes && move.power / 170),
    trapping: best((move) => move.traps && aim(move)),
    boosting: best((move) => move.stages / 2 > 0 && move.stat !== at.DEFENSE && move.stages / 2),
  };
}

/** Turn after turn, with no stages. */
function steadyDamage(user: Int32Array, move: Move, target: Int32Array): number {
  if (!move.isAttack || move.explodes || move.number === DREAM_EATER || isImmune(move, target)) return 0;
  const level = user[at.LEVEL];
  if (move.isFixed) return aim(move) * fixedGuess(move, level, target[at.MAX_HP] >> 1);
  const attack = user[move.isSpecial ? at.SPECIAL : at.ATTACK];
  const defense = target[move.isSpecial ? at.SPECIAL : at.DEFENSE];
  const plain = fullDamage(move, level, attack, defense, user, target);
  const critical = fullDamage(move, 2 * level, attack, defense, user, target);
  const mean = plain + ((critical - plain) * criticalChance(user, move, false)) / 256;
  // A last blow needs no recharge, and a trap takes the other side's turns away.
  const pace = move.charges ? 0.5 : move.recharges ? 0.7 : move.traps ? 2 : 1;
  return mean * MEAN_ROLL * meanHits(move) * aim(move) * pace;
}

/** The share of the health left to the other side's Pokémon that this move takes now, on average. */
export function shareTaken(me: Trainer, move: Move): number {
  if (!move.isAttack || !canAffect(me, move)) return 0;
  const hp = me.foe.active[at.HP] + me.foe.state[at.SUBSTITUTE];
  if (move.isFixed) return (aim(move) * fixedGuess(move, me.active[at.LEVEL], hp)) / hp;
  const scale = (MEAN_ROLL * meanHits(move)) / hp;
  const plain = Math.min(1, scale * damageNow(me, move, false));
  const critical = Math.min(1, scale * damageNow(me, move, true));
  const mean = plain + ((critical - plain) * criticalChance(me.active, move, false)) / 256;
  return mean * aim(move) * (move.charges ? 0.5 : 1);
}

export class Matchups {
  readonly talents: Talents[];
  /** HP a turn, at `user * EVERYONE + target`: from physical moves, special moves and those that no stage changes. */
  readonly physical: Float64Array = new Float64Array(EVERYONE * EVERYONE);
  readonly special: Float64Array = new Float64Array(EVERYONE * EVERYONE);
  readonly fixed: Float64Array = new Float64Array(EVERYONE * EVERYONE);

  constructor({ pokemon }: Position) {
    const movesOf = pokemon.map((one) => Array.from({ length: MAX_MOVES }, (_, slot) => MOVES[one[at.MOVES + slot]]));
    this.talents = movesOf.map(talentsOf);
    pokemon.forEach((user, row) =>
      pokemon.forEach((target, column) => {
        const pair = row * EVERYONE + column;
        this.fixed[pair] = LEAST_DAMAGE * target[at.MAX_HP];
        for (const move of target[at.MAX_HP] > 0 ? movesOf[row] : []) {
          const table = move.isFixed || move.oftenCritical ? this.fixed : move.isSpecial ? this.special : this.physical;
          table[pair] = Math.max(table[pair], steadyDamage(user, move, target));
        }
      }),
    );
  }
}
