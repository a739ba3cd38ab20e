// Changes to health, stats and status, which many moves share.
import * as at from './layout.ts';
import { POISON, type Move } from './moves.ts';
import type { Trainer } from './position.ts';
import type { Rolls } from './rolls.ts';

const HIGHEST_STAT = 999;
export const LONGEST_SLEEP = 7;

/** What each stage from -6 to 6 multiplies by. */
export const STAGE_FACTORS: Float64Array = Float64Array.from([
  0.25, 0.28, 0.33, 0.4, 0.5, 0.66, 1, 1.5, 2, 2.5, 3, 3.5, 4,
]);

export function hurt(pokemon: Int32Array, damage: number): void {
  pokemon[at.HP] = Math.max(0, pokemon[at.HP] - damage);
}

export function heal(pokemon: Int32Array, amount: number): void {
  if (pokemon[at.HP] > 0) pokemon[at.HP] = Math.min(pokemon[at.MAX_HP], pokemon[at.HP] + amount);
}

/** Confusion and a crash. From behind a Substitute, they hit the other side's Substitute instead. */
export function hurtItself(me: Trainer, damage: number): void {
  me.position.data[at.LAST_DAMAGE] = damage;
  if (me.state[at.SUBSTITUTE] === 0) hurt(me.active, damage);
  else me.foe.state[at.SUBSTITUTE] = Math.max(0, me.foe.state[at.SUBSTITUTE] - damage);
}

export function setStatus(pokemon: Int32Array, status: number, sleep = 0): void {
  pokemon[at.STATUS] = status;
  pokemon[at.SLEEP_LEFT] = sleep;
  pokemon[at.SLEPT] = 0;
}

/** Quarters the speed of the paralysed and halves the attack of the burned, however often it has been done before. */
export function applyStatusPenalty({ state, active }: Trainer): void {
  if (active[at.STATUS] === at.PARALYSED) state[at.SPEED] = Math.max(1, state[at.SPEED] >> 2);
  else if (active[at.STATUS] === at.BURNED) state[at.ATTACK] = Math.max(1, state[at.ATTACK] >> 1);
}

/** Whether the stat changed. */
function changeStage({ state, position }: Trainer, stat: number, stages: number): boolean {
  const before = state[at.STAGES + stat];
  const stage = Math.max(-6, Math.min(6, before + stages));
  if (stage === before) return false;
  state[at.STAGES + stat] = stage;
  if (stat >= at.ACCURACY) return true;
  if (state[stat] === (stages > 0 ? HIGHEST_STAT : 1)) {
    state[at.STAGES + stat] -= Math.sign(stages);
    return false;
  }
  const value = Math.max(1, Math.floor(position.pokemon[state[at.FORM]][stat] * STAGE_FACTORS[stage + 6]));
  state[stat] = stages > 0 ? Math.min(HIGHEST_STAT, value) : value;
  return true;
}

export function buildRage(trainer: Trainer): void {
  if (trainer.state[at.RAGING] && trainer.active[at.HP] > 0) changeStage(trainer, at.ATTACK, 1);
}

export function confuse({ state }: Trainer, rolls: Rolls): void {
  if (state[at.CONFUSION_LEFT] === 0) state[at.CONFUSION_LEFT] = 2 + rolls.below(4);
}

export function canTakeStatus(target: Trainer, status: number): boolean {
  // Sleep replaces any other status of a Pokémon that must recharge.
  const isReplaced = status === at.ASLEEP && target.state[at.RECHARGING] === 1 && target.active[at.STATUS] < at.ASLEEP;
  if (target.active[at.STATUS] !== at.HEALTHY && !isReplaced) return false;
  if (status === at.POISONED || status === at.BADLY_POISONED) return !target.hasType(POISON);
  return status < at.FROZEN || !target.hasStatus(status);
}

function inflict(target: Trainer, status: number, rolls: Rolls): void {
  if (!canTakeStatus(target, status)) return;
  setStatus(target.active, status, status === at.ASLEEP ? 1 + rolls.below(LONGEST_SLEEP) : 0);
  if (status === at.ASLEEP) target.state[at.RECHARGING] = 0;
  if (status === at.BADLY_POISONED) target.state[at.TOXIC] = 1;
  applyStatusPenalty(target);
}

/** The status, stage, confusion or flinch that a move brings. */
export function applyEffect(me: Trainer, move: Move, rolls: Rolls): void {
  const { foe } = me;
  if (move.status !== at.HEALTHY) inflict(foe, move.status, rolls);
  else if (move.stages !== 0) {
    if (changeStage(move.targetsSelf ? me : foe, move.stat, move.stages)) applyStatusPenalty(foe);
  } else if (move.confuses) confuse(foe, rolls);
  else if (move.flinches && !foe.state[at.FLINCHED]) {
    foe.state[at.FLINCHED] = 1;
    foe.state[at.RECHARGING] = 0;
  }
}

export const sixteenth = (pokemon: Int32Array): number => Math.max(1, pokemon[at.MAX_HP] >> 4);
export const isFestering = (status: number): boolean => status >= at.BURNED && status <= at.BADLY_POISONED;

/** Waking, poison, burns and Leech Seed follow a Pokémon's own move in generation 1, not the turn. */
export function afterMove(me: Trainer): void {
  const { state, active } = me;
  const status = active[at.STATUS];
  if (status >= at.ASLEEP && active[at.SLEEP_LEFT] <= 0) setStatus(active, at.HEALTHY);
  if (isFestering(status)) hurt(active, sixteenth(active) * (state[at.TOXIC] ? state[at.TOXIC]++ : 1));
  if (state[at.SEEDED] && me.foe.active[at.HP] > 0) {
    const drained = sixteenth(active) * (state[at.TOXIC] ? state[at.TOXIC]++ : 1);
    hurt(active, drained);
    heal(me.foe.active, drained);
  }
}
