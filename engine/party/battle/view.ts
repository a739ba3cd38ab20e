import { derive, type Derived } from '../character.ts';
import { potionDice, potionRange } from '../inventory.ts';
import type { Monster } from '../monsters/model.ts';
import { tableView, type TableView } from '../table/view.ts';
import { POTION_KINDS, type Potion } from '../tables.ts';
import { endingOf, type Ending } from './field.ts';
import { expandFoes, foeNames } from './foes.ts';
import type { BattleState, Hero } from './model.ts';

export interface HeroView extends Hero, Derived {
  /** What each kind of potion heals in this character's hands. */
  remedies: { potion: Potion; least: number; most: number; dice: string }[];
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
  foeNames: string[];
  table: TableView | null;
  /** Null unless it is run by hand. `ending` is one reached by hand, which waits to be accepted. */
  byHand: { canUndo: boolean; ending: Ending | null } | null;
}

function heroView(hero: Hero): HeroView {
  const remedies = POTION_KINDS.map((potion) => ({
    potion,
    dice: potionDice(potion, hero.now.class),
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
  const foes = expandFoes(state.foes);
  return {
    mode: state.mode,
    round: state.round,
    turn: state.turn,
    heroes: state.heroes.map(heroView),
    groups,
    foeHp: foes.map(({ hp }) => hp),
    isMidRound: state.turn !== null || state.foeTurn !== null,
    foeNames: foeNames({ ...state, foes }),
    table: state.table ? tableView(state, state.table) : null,
    byHand: state.byHand && { canUndo: (state.undos ?? state.byHand).length > 0, ending: endingOf(state) },
  };
}
