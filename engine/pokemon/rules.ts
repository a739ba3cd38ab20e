import type { Dice } from '../core/dice.ts';
import { bothSides, otherSide, type Side, type Pair } from '../core/sides.ts';
import { damageAt, LOWEST_ROLL } from './damage.ts';
import { effectiveness, speciesNamed } from './dex.ts';
import { TURN_LIMIT } from './model.ts';
import type { BattleAction, BattleEvent, BattleOptions, BattleState, DrawReason } from './model.ts';
import type { Effect, Move, Species } from './species.ts';
import { afterEffect, attackOf, isStalemate, NO_STAGES, targetOf } from './stages.ts';

interface Turn {
  state: BattleState;
  events: BattleEvent[];
}

export function speciesIn({ species }: { species: Pair<string> }): Pair<Species> {
  return bothSides((side) => speciesNamed(species[side]));
}

export const fullHealth = (species: Pair<Species>): Pair<number> => bothSides((side) => species[side].stats.hp);

/** Two of one species are told apart by their player's number. */
export function nameOf({ species }: BattleState, side: Side): string {
  return species[0] === species[1] ? `${species[side]} (P${side + 1})` : species[side];
}

const subject = (state: BattleState, side: Side): { side: Side; name: string } => ({ side, name: nameOf(state, side) });

export function firstMover([first, second]: Pair<Species>): Side {
  return second.stats.spe > first.stats.spe ? 1 : 0;
}

export function drawReason(state: BattleState): DrawReason | null {
  if (state.hp.includes(0)) return null;
  if (state.turns >= TURN_LIMIT) return 'turn-limit';
  return isStalemate(speciesIn(state), state.stages) ? 'stalemate' : null;
}

function withEnding({ state, events }: Turn): Turn {
  const reason = drawReason(state);
  if (reason) return { state, events: [...events, { type: 'draw', reason }] };
  if (!state.hp.includes(0)) return { state, events };
  return { state, events: [...events, { type: 'faint', ...subject(state, state.hp[0] === 0 ? 0 : 1) }] };
}

export function setup({ players }: BattleOptions): Turn {
  const species = bothSides((side) => speciesNamed(players[side].species));
  const mover = firstMover(species);
  const people = bothSides((side) => (players[side].player === 'person' && players[side].person) || null);
  const full = fullHealth(species);
  const hp = bothSides((side) => players[side].hp ?? full[side]);
  const state: BattleState = {
    species: bothSides((side) => species[side].name),
    players: bothSides((side) => players[side].player),
    ...(people.some(Boolean) && { people }),
    ...(hp.some((start, side) => start < full[side]) && { hasHeadStart: true }),
    hp,
    stages: bothSides(() => ({ ...NO_STAGES })),
    mover,
    turns: 0,
  };
  return withEnding({
    state,
    events: [{ type: 'begin', ...subject(state, mover), foe: nameOf(state, otherSide(mover)) }],
  });
}

function strike(state: BattleState, move: Move, dice: Dice): [Partial<BattleState>, BattleEvent] {
  const target = otherSide(state.mover);
  const attack = attackOf(speciesIn(state), state.stages, state.mover, move);
  const damage = Math.min(state.hp[target], damageAt(attack, LOWEST_ROLL + (1 - LOWEST_ROLL) * dice.fraction()));
  const hp = bothSides((side) => state.hp[side] - (side === target ? damage : 0));
  const result = { moveType: move.type, effectiveness: effectiveness(move, attack.defender), damage, hp: hp[target] };
  return [{ hp }, { type: 'hit', ...subject(state, target), ...result }];
}

function shift(state: BattleState, effect?: Effect): [Partial<BattleState>, BattleEvent] {
  if (!effect) return [{}, { type: 'nothing', ...subject(state, state.mover) }];
  const { stat } = effect;
  const target = targetOf(effect, state.mover);
  const stages = afterEffect(state.stages, effect, state.mover);
  const stage = stages[target][stat];
  const changed = stage !== state.stages[target][stat];
  return [{ stages }, { type: 'stage', ...subject(state, target), stat, isUp: effect.stages > 0, changed, stage }];
}

export function act(state: BattleState, action: BattleAction, dice: Dice): Turn {
  const { mover, turns } = state;
  const move = speciesIn(state)[mover].moves.find(({ name }) => name === action.move);
  if (!move) throw new RangeError(`move must be one that ${state.species[mover]} knows, not ${action.move}`);
  const isAttack = move.category !== 'status';
  const [changes, result] = isAttack ? strike(state, move, dice) : shift(state, move.effect);
  return withEnding({
    state: { ...state, ...changes, mover: otherSide(mover), turns: turns + 1 },
    events: [{ type: 'move', ...subject(state, mover), move: move.name, isAttack }, result],
  });
}
