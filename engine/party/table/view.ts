import { sumBy } from '../../core/numbers.ts';
import type { BattleState } from '../battle/model.ts';
import { LIMITS } from '../tables.ts';
import type { Table } from './model.ts';
import { foePiece } from './pieces.ts';
import { actingPiece } from './turns.ts';

export interface TableView extends Table {
  /** The piece of the first enemy. A character's is their place in the party. */
  firstFoe: number;
  acting: number | null;
  /** How many more enemies there is room for. */
  room: number;
  /** For each character: a hit's worth of experience for each enemy, less what hits have earned, shared out. */
  suggestedExperience: number;
}

export function tableView(state: BattleState, table: Table): TableView {
  const { heroes, foes, monsters } = state;
  const worth = sumBy(foes, ({ kind, count }) => count * monsters[kind].experience);
  const unearned = Math.max(0, worth - sumBy(heroes, ({ earned }) => earned));
  return {
    ...table,
    firstFoe: foePiece(0),
    acting: actingPiece(state),
    room: LIMITS.enemies - (table.order.length - heroes.length),
    suggestedExperience: Math.min(LIMITS.number, Math.round(unearned / heroes.length)),
  };
}
