// What an attack does once it has hit.
import { applyEffect, buildRage, canTakeStatus, confuse, heal, hurt, setStatus } from './conditions.ts';
import { FAILS, rollDamage } from './damage.ts';
import * as at from './layout.ts';
import { RAGE, type Move } from './moves.ts';
import type { Trainer } from './position.ts';
import type { RollKind, Rolls } from './rolls.ts';

/** One blow, to the Substitute if there is one. A blow that breaks it has no recoil and drains nothing. */
export function strike(me: Trainer, move: Move, damage: number): void {
  const { foe, position } = me;
  const shield = foe.state[at.SUBSTITUTE];
  const dealt = shield > 0 ? damage : Math.min(damage, foe.active[at.HP]);
  position.data[at.LAST_DAMAGE] = dealt;
  if (shield > 0) {
    foe.state[at.SUBSTITUTE] = Math.max(0, shield - dealt);
    if (dealt >= shield) return;
  } else {
    hurt(foe.active, dealt);
    if (!move.explodes) buildRage(foe);
    if (dealt === 0) return;
  }
  if (move.recoil > 0) hurt(me.active, Math.max(1, Math.floor(dealt * move.recoil)));
  if (move.drains) {
    position.data[at.LAST_DAMAGE] = Math.max(1, dealt >> 1);
    heal(me.active, position.data[at.LAST_DAMAGE]);
  }
}

function rollSideEffect(me: Trainer, move: Move, rolls: Rolls): void {
  const { status } = move;
  if (status !== at.HEALTHY && status !== at.POISONED && me.foe.hasType(move.type)) return;
  let kind: RollKind = status === at.FROZEN ? 'freeze' : 'side-effect';
  if (status !== at.HEALTHY && !canTakeStatus(me.foe, status)) kind = 'other';
  if (rolls.passes(move.effectChance, kind, me.side)) applyEffect(me, move, rolls);
}

function trap({ state, foe, position }: Trainer, rolls: Rolls): void {
  if (state[at.TRAP_LEFT] === 0) {
    state[at.TRAP_LEFT] = rolls.repeats();
    state[at.TRAP_HELD] = 0;
    state[at.TRAP_DAMAGE] = position.data[at.LAST_DAMAGE];
  }
  foe.state[at.TRAPPED] = 1;
}

/** Whether it did anything. */
export function attack(me: Trainer, move: Move, rolls: Rolls): boolean {
  const { state, foe } = me;
  const target = foe.active;
  let hitsLeft = move.hits || rolls.repeats();
  const damage = rollDamage(me, move, rolls);
  if (damage === FAILS) return false;
  const hadSubstitute = foe.state[at.SUBSTITUTE] > 0;
  let brokeSubstitute = false;
  while (hitsLeft-- > 0 && target[at.HP] > 0 && !brokeSubstitute) {
    strike(me, move, damage);
    brokeSubstitute = hadSubstitute && foe.state[at.SUBSTITUTE] === 0;
  }
  if (move.traps) trap(me, rolls);
  if (!brokeSubstitute) {
    if (move.explodes) me.active[at.HP] = 0;
    if (move.recharges && target[at.HP] > 0) state[at.RECHARGING] = 1;
    if (move.number === RAGE && !state[at.RAGING]) {
      state[at.RAGING] = 1;
      state[at.KEPT_ACCURACY] = 255;
    }
  }
  if (move.effectChance === 0 || target[at.HP] === 0) return true;
  if (!hadSubstitute) rollSideEffect(me, move, rolls);
  else if (move.confuses && !brokeSubstitute && rolls.passes(move.effectChance, 'side-effect', me.side)) {
    confuse(foe, rolls);
  }
  if (move.status === at.BURNED && target[at.STATUS] === at.FROZEN) setStatus(target, at.HEALTHY);
  return true;
}
