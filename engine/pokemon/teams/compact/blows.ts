// What each attack of one Pokémon would do to another, worked out exactly.
import { sumBy } from '../../../core/numbers.ts';
import type { Side } from '../../../core/sides.ts';
import { dex } from '../sim/battle.ts';
import { MAX_MOVES } from '../team.ts';
import { criticalChance, damageNow, fixedDamage, isImmune } from './damage.ts';
import * as at from './layout.ts';
import { MOVES, type Move } from './moves.ts';
import { Position, type Trainer } from './position.ts';
import { sendIn } from './turn.ts';

export interface Blow {
  move: string;
  /** In HP, for one use: the least and the most without a critical hit, and with one. */
  plain: [number, number];
  critical: [number, number];
  criticalChance: number;
  /** The chance that one, two and three uses knock out from present health, if all land. */
  knockOuts: number[];
}

/** What these do hangs on the other side's choice, or is not a matter of damage. */
const LEFT_OUT = ['counter', 'psywave'];
const ROLLS = Array.from({ length: 39 }, (_, step) => 217 + step);
const TWO_TO_FIVE = [2, 2, 2, 3, 3, 3, 4, 5];
const USES = 3;

/** Every equally likely damage of one use against this much health. */
function damagesOf(me: Trainer, move: Move, isCritical: boolean, hp: number): number[] {
  if (isImmune(move, me.foe.state)) return [0];
  if (move.isFixed) return [fixedDamage(move, me.active[at.LEVEL], hp)];
  const full = damageNow(me, move, isCritical);
  const rolled = ROLLS.map((roll) => (full > 1 ? Math.floor((full * roll) / 255) : full));
  return (move.hits > 0 ? [move.hits] : TWO_TO_FIVE).flatMap((hits) => rolled.map((damage) => damage * hits));
}

function blowOf(me: Trainer, move: Move): Blow {
  const { active: target } = me.foe;
  const chance = move.isFixed ? 0 : criticalChance(me.active, move, me.state[at.FOCUS_ENERGY] === 1) / 256;
  const spread = (hp: number): { damage: number; chance: number }[] =>
    [false, true].flatMap((isCritical) => {
      const damages = damagesOf(me, move, isCritical, hp);
      return damages.map((damage) => ({ damage, chance: (isCritical ? chance : 1 - chance) / damages.length }));
    });
  const usual = spread(target[at.HP]);
  // By use and then by health: the chance to knock out within that many.
  const known = Array.from({ length: USES + 1 }, () => new Map<number, number>());
  const knockOut = (hp: number, uses: number): number => {
    if (hp <= 0 || uses === 0) return Number(hp <= 0);
    const found =
      known[uses].get(hp) ??
      sumBy(move.isFixed ? spread(hp) : usual, (hit) => hit.chance * knockOut(hp - hit.damage, uses - 1));
    known[uses].set(hp, found);
    return found;
  };
  const range = (isCritical: boolean): [number, number] => {
    const damages = damagesOf(me, move, isCritical, target[at.HP]);
    return [Math.min(...damages), Math.max(...damages)];
  };
  return {
    move: dex.moves.get(move.id).name,
    plain: range(false),
    critical: range(true),
    criticalChance: chance,
    // A move that explodes is used once.
    knockOuts: Array.from({ length: USES }, (_, uses) =>
      Number(knockOut(target[at.HP], move.explodes ? 1 : uses + 1).toFixed(9)),
    ),
  };
}

/** One that is out keeps its stages and screens, and any other is as it would come in. */
export function blowsBetween(position: Position, side: Side, user: number, target: number): Blow[] {
  const me = new Position().copy(position).trainers[side];
  if (me.state[at.ACTIVE] !== user) sendIn(me, user);
  if (me.foe.state[at.ACTIVE] !== target) sendIn(me.foe, target);
  return Array.from(me.state.subarray(at.MOVES, at.MOVES + MAX_MOVES), (number) => MOVES[number])
    .filter((move) => move.isAttack && !move.isOneHitKnockout && !LEFT_OUT.includes(move.id))
    .map((move) => blowOf(me, move));
}
