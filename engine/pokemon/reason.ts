// Why the best move is best. The solver alone chooses it; this puts words to what the move does here.
import { bestBy } from '../core/numbers.ts';
import type { Explanation } from '../core/review-model.ts';
import { otherSide, type Side } from '../core/sides.ts';
import { listOf, plural } from '../core/words.ts';
import type { BattleAction, BattleState } from './model.ts';
import { afterEffect, strikerOf } from './stages.ts';
import { view, type MovePreview } from './view.ts';

type Damage = NonNullable<MovePreview['damage']>;

const range = ({ min, max }: Damage): string => `${min === max ? min : `${min}–${max}`} HP`;

const changesNothing = (name: string): string => `${name} changes nothing, and here no other move does better.`;

function hardest(moves: MovePreview[]): Damage {
  const hits = moves.flatMap(({ damage }) => damage ?? []);
  return bestBy(hits, ({ max }) => max);
}

function whyAttack(state: BattleState, name: string, damage: Damage): string {
  const foe = otherSide(state.mover);
  const { fighters } = view(state);
  const foeName = fighters[foe].name;
  const hp = state.hp[foe];
  if (damage.knockOut > 1 - 1e-9) return `${name} is sure to knock ${foeName} out now.`;
  if (damage.knockOut > 0)
    return `${name} does ${range(damage)} and ${foeName} has ${hp} left, so it can win on the spot.`;
  if (damage.max === 0) return changesNothing(name);
  const [fewest, most] = [damage.max, Math.max(1, damage.min)].map((each) => Math.ceil(hp / each));
  const hits = `${fewest === most ? '' : `${fewest} to `}${plural(most, 'hit')}`;
  const strength = damage.max === hardest(fighters[state.mover].moves).max ? 'your hardest hit' : 'enough';
  const type = damage.effectiveness > 1 ? 'super effective and ' : '';
  return `${name} is ${type}${strength}, at ${range(damage)}: it takes ${foeName}'s ${hp} HP in ${hits}.`;
}

export function reasonFor(state: BattleState, best: BattleAction): string {
  const { fighters } = view(state);
  const [{ name, damage, effect, affectsResult }] = fighters[state.mover].moves.filter(
    ({ name }) => name === best.move,
  );
  if (damage) return whyAttack(state, name, damage);
  if (!effect || !affectsResult) return changesNothing(name);

  const striker = strikerOf(effect, state.mover);
  const after = { ...state, stages: afterEffect(state.stages, effect, state.mover) };
  const [now, then] = [state, after].map((position) =>
    hardest(view(position).fighters[striker].moves.filter(({ category }) => category === 'physical')),
  );
  const whose = striker === state.mover ? 'your' : `${fighters[striker].name}'s`;
  return `${name} takes ${whose} hardest physical hit from ${range(now)} to ${range(then)} for the rest of the battle, which is worth a turn.`;
}

const STAT_NAMES = [
  ['atk', 'Attack'],
  ['def', 'Defense'],
  ['spe', 'Speed'],
] as const;

function describeSide(state: BattleState, side: Side): string {
  const stages = STAT_NAMES.flatMap(([stat, name]) => {
    const stage = state.stages[side][stat];
    return stage === 0 ? [] : `${name} ${stage > 0 ? 'up' : 'down'} ${Math.abs(stage)}`;
  });
  return `${view(state).fighters[side].name} had ${listOf([`${state.hp[side]} HP`, ...stages])}`;
}

export function explain(state: BattleState, best: BattleAction, chosen: BattleAction): Explanation {
  return {
    habit: 'missed a better move',
    did: `used ${chosen.move}`,
    instead: `try ${best.move}`,
    reason: reasonFor(state, best),
    position: `Turn ${state.turns + 1}: ${describeSide(state, state.mover)}; ${describeSide(state, otherSide(state.mover))}`,
  };
}
