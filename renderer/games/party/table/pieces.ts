// The table knows everyone by a number, their piece.
import type { BattleView } from '../../../../engine/party/battle/view.ts';
import type { TableView } from '../../../../engine/party/table/view.ts';
import { Store } from '../../../ui/store.ts';
import type { Fighter } from '../battle/pieces.ts';

export type AtTable = BattleView & { table: TableView };

export const isAtTable = (view: BattleView): view is AtTable => view.table !== null;

/** The pieces that the game master has picked, the latest last. */
export const selection = new Store<number[]>([]);

export function pieceOf({ table }: AtTable, { side, place }: Fighter): number {
  return side === 'hero' ? place : table.firstFoe + place;
}

export function fighterAt({ table }: AtTable, piece: number): Fighter {
  return piece < table.firstFoe ? { side: 'hero', place: piece } : { side: 'foe', place: piece - table.firstFoe };
}

export function nameAt(view: AtTable, piece: number): string {
  const { side, place } = fighterAt(view, piece);
  return side === 'hero' ? view.heroes[place].now.name : view.foeNames[place];
}

/** An undo can take selected reinforcements away. */
export const selectedIn = ({ table }: AtTable): number[] =>
  selection.value.filter((piece) => table.order.includes(piece));
