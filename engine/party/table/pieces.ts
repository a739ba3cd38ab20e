import type { Field } from '../battle/field.ts';
import { foeName } from '../battle/foes.ts';
import { LIMITS } from '../tables.ts';
import type { Table } from './model.ts';

/** A working copy of a battle at the table. */
export type TableField = Field & { table: Table };

export interface Fighter {
  side: 'hero' | 'foe';
  place: number;
}

export const foePiece = (place: number): number => LIMITS.party + place;

export function fighterOf(piece: number): Fighter {
  return piece < LIMITS.party ? { side: 'hero', place: piece } : { side: 'foe', place: piece - LIMITS.party };
}

export function hpOf({ heroes, foes }: Field, piece: number): number {
  const { side, place } = fighterOf(piece);
  return side === 'hero' ? heroes[place].now.hp : foes[place].hp;
}

export function nameOf(field: Field, piece: number): string {
  const { side, place } = fighterOf(piece);
  return side === 'hero' ? field.heroes[place].now.name : foeName(field, place);
}

/** As in any battle, the enemies go first. */
export function newTable(heroes: number, foes: number): Table {
  const order = [...Array.from({ length: foes }, (_, place) => foePiece(place)), ...Array(heroes).keys()];
  return { order, done: [], strikes: 0, conditions: [], concession: null };
}
