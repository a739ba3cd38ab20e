import { bothSides, otherSide, type Side, type Pair } from '../core/sides.ts';
import { chanceOfAtLeast, damageAt, LOWEST_ROLL, rawDamage } from './damage.ts';
import { effectiveness } from './dex.ts';
import type { BattleState } from './model.ts';
import { nameOf, speciesIn } from './rules.ts';
import type { Move } from './species.ts';
import { afterEffect, attackOf, canAffectResult, targetOf } from './stages.ts';

/** What a move would do if it were used now. */
export interface MovePreview extends Move {
  affectsResult: boolean;
  /** Its effect's stage can go no further. */
  isAtLimit: boolean;
  damage: { min: number; max: number; effectiveness: number; knockOut: number } | null;
}

export interface BattleView {
  /** Nothing in a classic battle is hidden. */
  state: BattleState;
  fighters: Pair<{ number: number; name: string; types: string[]; maxHp: number; moves: MovePreview[] }>;
}

function isAtLimit({ stages }: BattleState, user: Side, { effect }: Move): boolean {
  if (!effect) return false;
  const target = targetOf(effect, user);
  return afterEffect(stages, effect, user)[target][effect.stat] === stages[target][effect.stat];
}

function preview(state: BattleState, user: Side, move: Move): MovePreview {
  const species = speciesIn(state);
  const attack = attackOf(species, state.stages, user, move);
  const damage = {
    min: damageAt(attack, LOWEST_ROLL),
    max: damageAt(attack, 1),
    effectiveness: effectiveness(move, attack.defender),
    knockOut: chanceOfAtLeast(rawDamage(attack), state.hp[otherSide(user)]),
  };
  return {
    ...move,
    affectsResult: canAffectResult(species, user, move),
    isAtLimit: isAtLimit(state, user, move),
    damage: move.category === 'status' ? null : damage,
  };
}

export function view(state: BattleState): BattleView {
  const fighters = bothSides((side) => {
    const { number, types, stats, moves } = speciesIn(state)[side];
    const previews = moves.map((move) => preview(state, side, move));
    return { number, name: nameOf(state, side), types, maxHp: stats.hp, moves: previews };
  });
  return { state, fighters };
}
