import { derive, type Derived } from '../character.ts';
import { potionRange } from '../inventory.ts';
import type { Monster } from '../monsters/model.ts';
import { POTION_KINDS, POTIONS, type Potion } from '../tables.ts';
import { nextFoe } from './by-hand.ts';
import { endingOf, type Ending } from './field.ts';
import { expandFoes } from './foes.ts';
import type { BattleState, Hero } from './model.ts';

export interface HeroView extends Hero, Derived {
  /** What each kind of potion heals in this character's hands. */
  remedies: { potion: Potion; least: number; most: number; dice: readonly number[] }[];
}

export interface FoeGroup {
  kind: string;
  monster: Monster;
  /** The place in the line of the group's first enemy. */
  first: number;
  count: number;
}

export interface BattleView extends Pick<BattleState, 'mode' | 'round' | 'turn'> {
  heroes: HeroView[];
  groups: FoeGroup[];
  /** By place in the line. */
  foeHp: number[];
  isMidRound: boolean;
  /** The enemy who acts next, when no character does. */
  nextFoe: number | null;
  /** Null until someone runs the table. `ending` is one reached by hand, which waits to be accepted. */
  byHand: { canUndo: boolean; ending: Ending | null } | null;
}

function heroView(hero: Hero): HeroView {
  const remedies = POTION_KINDS.map((potion) => ({
    potion,
    dice: POTIONS[potion].dice,
    ...potionRange(potion, hero.now.class),
  }));
  return { ...hero, ...derive(hero.now), remedies };
}

export function view(state: BattleState): BattleView {
  const groups: FoeGroup[] = [];
  for (const { kind, count } of state.foes) {
    const last = groups.at(-1);
    if (last?.kind === kind) last.count += count;
    else groups.push({ kind, monster: state.monsters[kind], first: last ? last.first + last.count : 0, count });
  }
  return {
    mode: state.mode,
    round: state.round,
    turn: state.turn,
    heroes: state.heroes.map(heroView),
    groups,
    foeHp: expandFoes(state.foes).map(({ hp }) => hp),
    isMidRound: state.turn !== null || state.foeTurn !== null,
    nextFoe: endingOf(state) ? null : nextFoe(state),
    byHand: state.byHand && { canUndo: state.byHand.length > 0, ending: endingOf(state) },
  };
}
