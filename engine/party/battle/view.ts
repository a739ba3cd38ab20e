import { derive, type Derived } from '../character.ts';
import { ENEMIES, type EnemyKind } from '../tables.ts';
import { expandFoes } from './foes.ts';
import type { BattleState, Hero } from './model.ts';

export interface HeroView extends Hero, Derived {}

export interface FoeGroup {
  kind: EnemyKind;
  maxHp: number;
  /** The place in the line of the group's first enemy. */
  first: number;
  count: number;
}

export interface BattleView {
  round: number;
  heroes: HeroView[];
  groups: FoeGroup[];
  /** By place in the line. */
  foeHp: number[];
}

export function view(state: BattleState): BattleView {
  const groups: FoeGroup[] = [];
  for (const { kind, count } of state.foes) {
    const last = groups.at(-1);
    if (last?.kind === kind) last.count += count;
    else groups.push({ kind, maxHp: ENEMIES[kind].hp, first: last ? last.first + last.count : 0, count });
  }
  return {
    round: state.round,
    heroes: state.heroes.map((hero) => ({ ...hero, ...derive(hero.now) })),
    groups,
    foeHp: expandFoes(state.foes).map(({ hp }) => hp),
  };
}
