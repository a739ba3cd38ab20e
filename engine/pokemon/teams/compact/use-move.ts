// One Pokémon's go: whether it can move, whether the move hits, and what follows.
import { attack, strike } from './attack.ts';
import { afterMove, buildRage, confuse, hurtItself, STAGE_FACTORS } from './conditions.ts';
import { confusionDamage, isImmune } from './damage.ts';
import * as at from './layout.ts';
import * as moves from './moves.ts';
import type { Move } from './moves.ts';
import type { Trainer } from './position.ts';
import type { Rolls } from './rolls.ts';
import { useStatusMove } from './status-moves.ts';

const FULL_PARALYSIS = 63;

/** It can neither choose a move nor leave. */
export function isLocked({ state }: Trainer): boolean {
  return (state[at.RECHARGING] | state[at.CHARGING] | state[at.THRASH_MOVE] | state[at.RAGING]) !== 0;
}

/** It goes on with its move if it stays in. */
export function isCommitted(trainer: Trainer): boolean {
  return isLocked(trainer) || trainer.state[at.TRAP_LEFT] > 0 || trainer.state[at.BIDE_LEFT] > 0;
}

/** PP wrap around at 64. */
function spendPp(record: Int32Array, slot: number, amount: number): void {
  if (record[at.MOVES + slot] !== 0) record[at.PP + slot] = (record[at.PP + slot] - amount) & 63;
}

function interrupt({ state }: Trainer): void {
  state[at.BIDE_LEFT] = state[at.CHARGING] = state[at.TRAP_LEFT] = state[at.THRASH_MOVE] = 0;
}

function bide(me: Trainer): void {
  const { state } = me;
  state[at.BIDE_DAMAGE] += me.position.data[at.LAST_DAMAGE];
  if (--state[at.BIDE_LEFT] === 0 && state[at.BIDE_DAMAGE] > 0) {
    strike(me, moves.MOVES[moves.BIDE], 2 * state[at.BIDE_DAMAGE]);
  }
}

/** Runs the checks in the cartridge's order, with what each does to the Pokémon. */
function getsToMove(me: Trainer, move: Move, rolls: Rolls): boolean {
  const { state, active } = me;
  const status = active[at.STATUS];
  if (status >= at.FROZEN) {
    if (status !== at.FROZEN) {
      active[at.SLEEP_LEFT]--;
      active[at.SLEPT]++;
    }
    state[at.LAST_MOVE] = 0;
    return false;
  }
  if (state[at.TRAPPED] || state[at.FLINCHED]) return false;
  if (state[at.RECHARGING]) {
    state[at.RECHARGING] = 0;
    return false;
  }
  if (state[at.DISABLE_LEFT] > 0 && --state[at.DISABLE_LEFT] > 0) {
    if ((state[at.BIDE_LEFT] > 0 ? moves.BIDE : move.number) === state[at.DISABLED_MOVE]) {
      state[at.CHARGING] = 0;
      return false;
    }
  }
  if (state[at.CONFUSION_LEFT] > 0 && --state[at.CONFUSION_LEFT] > 0 && !rolls.passes(128, 'clear-head', me.side)) {
    hurtItself(me, confusionDamage(me));
    interrupt(me);
    state[at.OUT_OF_REACH] = 0;
    return false;
  }
  if (status === at.PARALYSED && rolls.passes(FULL_PARALYSIS, 'full-paralysis', me.side)) {
    interrupt(me);
    return false;
  }
  if (state[at.BIDE_LEFT] > 0) {
    bide(me);
    return false;
  }
  if (!me.foe.state[at.TRAPPED]) state[at.TRAP_LEFT] = 0;
  return true;
}

function thrash(me: Trainer, move: Move, rolls: Rolls): void {
  const { state } = me;
  if (state[at.THRASH_MOVE] === 0) {
    state[at.THRASH_MOVE] = move.number;
    state[at.THRASH_LEFT] = 2 + rolls.below(2);
    state[at.KEPT_ACCURACY] = 255;
  } else if (--state[at.THRASH_LEFT] === 0) {
    state[at.CONFUSION_LEFT] = 0;
    confuse(me, rolls);
  }
}

/** Whether the move can touch the other side's Pokémon at all. */
export function canAffect({ state, foe }: Trainer, move: Move): boolean {
  if (foe.state[at.OUT_OF_REACH] && move.id !== 'swift' && move.id !== 'transform') return false;
  if (move.number === moves.DREAM_EATER) return foe.active[at.STATUS] >= at.ASLEEP && !foe.state[at.SUBSTITUTE];
  if (move.number === moves.LEECH_SEED) return !foe.hasType(moves.GRASS);
  return !isImmune(move, foe.state) && !(move.isOneHitKnockout && foe.state[at.SPEED] > state[at.SPEED]);
}

function hits(me: Trainer, move: Move, rolls: Rolls): boolean {
  const { state, foe } = me;
  if (move.accuracy === 0 || (move.status === at.ASLEEP && foe.state[at.RECHARGING])) return true;
  const isKept = state[at.THRASH_MOVE] !== 0 || state[at.RAGING] === 1;
  let accuracy = isKept ? state[at.KEPT_ACCURACY] : move.accuracy;
  accuracy = Math.floor(accuracy * STAGE_FACTORS[6 + state[at.STAGES + at.ACCURACY]]);
  accuracy = Math.floor(accuracy * STAGE_FACTORS[6 - foe.state[at.STAGES + at.EVASION]]);
  accuracy = Math.max(1, Math.min(255, accuracy));
  if (isKept) state[at.KEPT_ACCURACY] = accuracy;
  if (foe.state[at.TRAPPED] || rolls.passes(accuracy, 'hit', me.side)) return true;
  me.position.data[at.LAST_DAMAGE] = 0;
  return false;
}

function execute(me: Trainer, move: Move, rolls: Rolls): void {
  if (move.traps) me.foe.state[at.RECHARGING] = 0;
  if (!move.keepsLastDamage) me.position.data[at.LAST_DAMAGE] = 0;
  if (move.thrashes) thrash(me, move, rolls);
  const lands = move.targetsSelf || (canAffect(me, move) && hits(me, move, rolls));
  if (!move.isAttack) {
    if (lands) useStatusMove(me, move, rolls);
  } else if (!lands || !attack(me, move, rolls)) {
    if (move.explodes) me.active[at.HP] = 0;
    if (move.crashes) hurtItself(me, 1);
  }
  if (move.explodes || move.number === moves.DISABLE) buildRage(me.foe);
  if (me.state[at.THRASH_LEFT] === 0) me.state[at.THRASH_MOVE] = 0;
}

/** The move that Metronome or Mirror Move turns into, if this is one and it does. */
function calledBy({ foe }: Trainer, move: Move, rolls: Rolls): Move | undefined {
  if (move.number === moves.METRONOME) return moves.METRONOME_MOVES[rolls.below(moves.METRONOME_MOVES.length)];
  const copied = move.number === moves.MIRROR_MOVE ? foe.state[at.LAST_MOVE] : 0;
  return copied === 0 || copied === moves.MIRROR_MOVE ? undefined : moves.MOVES[copied];
}

function useMove(me: Trainer, move: Move, rolls: Rolls): void {
  const { state } = me;
  const beginsCharge = move.charges && state[at.CHARGING] === 0;
  if (!beginsCharge) state[at.LAST_MOVE] = move.number;
  const called = calledBy(me, move, rolls);
  if (called) {
    me.position.data[at.LAST_DAMAGE] = 0;
    state[at.SELECTED_MOVE] = called.number;
    // A move that charges pays on its second turn.
    if (called.charges) spendPp(me.ppRecord, state[at.SELECTED_SLOT], -1);
    // The cartridge refunds PP to the move that Transform has hidden.
    if (state[at.TRANSFORMED]) spendPp(me.active, state[at.SELECTED_SLOT], -1);
    return useMove(me, called, rolls);
  }
  if (beginsCharge) {
    state[at.CHARGING] = 1;
    if (move.id === 'dig' || move.id === 'fly') state[at.OUT_OF_REACH] = 1;
  } else {
    if (move.charges) state[at.CHARGING] = state[at.OUT_OF_REACH] = 0;
    execute(me, move, rolls);
  }
  state[at.SIDE_LAST_MOVE] = move.number;
  if ((move.targetsSelf ? me : me.foe).active[at.HP] > 0) afterMove(me);
}

/** Uses the move that this side last selected, if it can. */
export function takeGo(me: Trainer, rolls: Rolls): void {
  const { state } = me;
  const move = moves.MOVES[state[at.THRASH_MOVE] || state[at.SELECTED_MOVE]];
  if (move.number === moves.CANNOT_MOVE || !getsToMove(me, move, rolls)) return afterMove(me);
  if (move.number !== moves.STRUGGLE) {
    const goesOn = isCommitted(me);
    if (state[at.CHARGING] || !(goesOn || move.charges)) spendPp(me.ppRecord, state[at.SELECTED_SLOT], 1);
    // The Desync Clause: one thawed in mid-turn may hold a move that another Pokémon selected.
    if (!goesOn && move.number !== state[at.MOVES + state[at.SELECTED_SLOT]]) return afterMove(me);
  }
  useMove(me, move, rolls);
}
