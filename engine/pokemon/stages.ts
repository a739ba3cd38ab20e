// How stat stages move, and what they do to a matchup. The rules, the previews and the solver all rest on this.
import { bestBy, clamp } from '../core/numbers.ts';
import { bothSides, otherSide, SIDES, type Side, type Pair } from '../core/sides.ts';
import { MAX_STAGE, rawDamage, type Attack } from './damage.ts';
import { effectiveness } from './dex.ts';
import type { Effect, Move, Species, Staged } from './species.ts';

export type Stages = Record<Staged, number>;

export const NO_STAGES: Stages = { atk: 0, def: 0, spe: 0 };

export const targetOf = (effect: Effect, user: Side): Side => (effect.target === 'self' ? user : otherSide(user));

export function afterEffect(stages: Pair<Stages>, effect: Effect, user: Side): Pair<Stages> {
  const target = targetOf(effect, user);
  const stage = clamp(stages[target][effect.stat] + effect.stages, -MAX_STAGE, MAX_STAGE);
  return bothSides((side) => (side === target ? { ...stages[side], [effect.stat]: stage } : stages[side]));
}

/** No move changes a special stat, so only physical moves meet a stage. */
export function attackOf(species: Pair<Species>, stages: Pair<Stages>, user: Side, move: Move): Attack {
  const isPhysical = move.category === 'physical';
  return {
    attacker: species[user],
    defender: species[otherSide(user)],
    move,
    attackStage: isPhysical ? stages[user].atk : 0,
    defenseStage: isPhysical ? stages[otherSide(user)].def : 0,
  };
}

export function hardestHit(species: Pair<Species>, stages: Pair<Stages>, user: Side): { move: Move; top: number } {
  const hits = species[user].moves.map((move) => ({ move, top: rawDamage(attackOf(species, stages, user, move)) }));
  return bestBy(hits, ({ top }) => top);
}

/** The side whose physical hits an effect on Attack or Defense changes. */
export function strikerOf(effect: Effect, user: Side): Side {
  return effect.stat === 'atk' ? targetOf(effect, user) : otherSide(targetOf(effect, user));
}

/** The stages once `user` has used each of its effects as often as it can. */
export function afterAllEffects(species: Pair<Species>, stages: Pair<Stages>, user: Side): Pair<Stages> {
  return species[user].moves.reduce(
    (now, { effect }) => (effect ? afterEffect(now, { ...effect, stages: effect.stages * 2 * MAX_STAGE }, user) : now),
    stages,
  );
}

/** Speed is spent once the first mover is known, and Attack and Defense count only against a physical move. */
export function canAffectResult(species: Pair<Species>, user: Side, move: Move): boolean {
  if (move.category !== 'status') return effectiveness(move, species[otherSide(user)]) > 0;
  if (!move.effect || move.effect.stat === 'spe') return false;
  const striker = strikerOf(move.effect, user);
  return species[striker].moves.some((hit) => hit.category === 'physical' && canAffectResult(species, striker, hit));
}

/** Neither side can damage the other, now or after any change of stages. */
export function isStalemate(species: Pair<Species>, stages: Pair<Stages>): boolean {
  return SIDES.every((side) => hardestHit(species, afterAllEffects(species, stages, side), side).top <= 1);
}
