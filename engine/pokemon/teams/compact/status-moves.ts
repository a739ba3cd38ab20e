// What a move that is no attack does once it has hit.
import { MAX_MOVES } from '../team.ts';
import { applyEffect, heal, hurt, setStatus } from './conditions.ts';
import * as at from './layout.ts';
import { CANNOT_MOVE, type Move } from './moves.ts';
import type { Trainer } from './position.ts';
import type { Rolls } from './rolls.ts';

const REST_TURNS = 2;
const TRANSFORMED_PP = 5;

/** The cartridge compares health badly, so healing also fails when 255 or 511 HP are missing. */
function recover({ active }: Trainer, move: Move): void {
  const missing = active[at.MAX_HP] - active[at.HP];
  if (missing === 0 || ((missing === 255 || missing === 511) && active[at.HP] % 256 !== 0)) return;
  if (move.id === 'rest') setStatus(active, at.RESTING, REST_TURNS);
  heal(active, move.id === 'rest' ? missing : active[at.MAX_HP] >> 1);
}

function makeSubstitute({ state, active }: Trainer): void {
  if (state[at.SUBSTITUTE] > 0 || 4 * active[at.HP] < active[at.MAX_HP]) return;
  state[at.SUBSTITUTE] = (active[at.MAX_HP] >> 2) + 1;
  hurt(active, active[at.MAX_HP] >> 2);
}

function clearByHaze({ state, position }: Trainer): void {
  for (let stat = at.ATTACK; stat <= at.SPEED; stat++) state[stat] = position.pokemon[state[at.FORM]][stat];
  state.fill(0, at.STAGES, at.SUBSTITUTE);
  state.fill(0, at.REFLECT, at.CONFUSION_LEFT + 1);
  state[at.DISABLE_LEFT] = 0;
}

function haze(me: Trainer): void {
  const { foe, active } = me;
  clearByHaze(me);
  clearByHaze(foe);
  if (foe.active[at.STATUS] >= at.FROZEN) foe.state[at.SELECTED_MOVE] = CANNOT_MOVE;
  setStatus(foe.active, at.HEALTHY);
  if (active[at.STATUS] === at.BADLY_POISONED) setStatus(active, at.POISONED);
}

function disable({ state, ppRecord }: Trainer, rolls: Rolls): void {
  let usable = 0;
  for (let slot = 0; slot < MAX_MOVES; slot++) if (ppRecord[at.PP + slot] > 0) usable++;
  if (usable === 0 || state[at.DISABLE_LEFT] > 0) return;
  let slot = -1;
  for (let skip = rolls.below(usable); skip >= 0;) if (ppRecord[at.PP + ++slot] > 0) skip--;
  state[at.DISABLED_SLOT] = slot;
  state[at.DISABLED_MOVE] = state[at.MOVES + slot];
  state[at.DISABLE_LEFT] = 1 + rolls.below(8);
}

function mimic({ state, foe }: Trainer, rolls: Rolls): void {
  let known = 1;
  while (known < MAX_MOVES && foe.state[at.MOVES + known] !== 0) known++;
  state[at.MOVES + state[at.SELECTED_SLOT]] = foe.state[at.MOVES + rolls.below(known)];
}

function transform({ state, foe }: Trainer): void {
  for (let field = 0; field < at.SUBSTITUTE; field++) state[field] = foe.state[field];
  for (let slot = 0; slot < MAX_MOVES; slot++) state[at.PP + slot] = state[at.MOVES + slot] ? TRANSFORMED_PP : 0;
  state[at.FORM] = foe.state[at.FORM];
  state[at.TRANSFORMED] = 1;
}

/** Whether a Substitute or Mist keeps this move off the target. */
export function isShielded({ state }: Trainer, move: Move): boolean {
  if (move.stages < 0) return state[at.SUBSTITUTE] > 0 || state[at.MIST] === 1;
  const poisons = move.status === at.POISONED || move.status === at.BADLY_POISONED;
  return (poisons || move.confuses) && state[at.SUBSTITUTE] > 0;
}

export function useStatusMove(me: Trainer, move: Move, rolls: Rolls): void {
  const { state, foe } = me;
  if (move.status !== at.HEALTHY || move.stages !== 0 || move.confuses) {
    if (!isShielded(foe, move)) applyEffect(me, move, rolls);
  } else if (move.heals) recover(me, move);
  else if (move.flag !== 0) state[move.flag] = 1;
  else if (move.id === 'substitute') makeSubstitute(me);
  else if (move.id === 'leechseed') foe.state[at.SEEDED] = 1;
  else if (move.id === 'haze') haze(me);
  else if (move.id === 'disable') disable(foe, rolls);
  else if (move.id === 'mimic') mimic(me, rolls);
  else if (move.id === 'transform') transform(me);
  else if (move.id === 'conversion') {
    state[at.TYPES] = foe.state[at.TYPES];
    state[at.TYPES + 1] = foe.state[at.TYPES + 1];
  } else if (move.id === 'bide') {
    state[at.BIDE_LEFT] = 2 + rolls.below(2);
    state[at.BIDE_DAMAGE] = 0;
  }
}
