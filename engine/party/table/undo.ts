// At the table everything can be taken back, Dicehall's own rolls too. It then rolls anew, so nobody learns what is to come.
import { sameAction } from '../../core/match.ts';
import { expandFoes } from '../battle/foes.ts';
import type { BattleState, TableChange } from '../battle/model.ts';
import { monstersIn } from '../monsters/model.ts';
import type { TableField } from './pieces.ts';

/** What would have to be put back to get from `field` to `before`. */
export function changeSince(before: BattleState, field: TableField): TableChange {
  const { round, turn, foeTurn } = before;
  const foes = expandFoes(before.foes);
  const parts = Object.entries(before.table ?? {});
  return {
    position: { round, turn, foeTurn },
    table: Object.fromEntries(parts.filter(([part, was]) => was !== field.table[part as keyof TableField['table']])),
    heroes: before.heroes.flatMap((was, hero) => (sameAction(was, field.heroes[hero]) ? [] : [{ hero, was }])),
    foes: foes.flatMap(({ hp }, foe) => (hp === field.foes[foe].hp ? [] : [{ foe, hp }])),
    foeCount: foes.length,
  };
}

export function undo(field: TableField, { position, table, heroes, foes, foeCount }: TableChange): void {
  Object.assign(field, position);
  field.table = { ...field.table, ...table };
  for (const { hero, was } of heroes) field.heroes[hero] = was;
  for (const { foe, hp } of foes) field.foes[foe].hp = hp;
  if (foeCount < field.foes.length) {
    field.foes = field.foes.slice(0, foeCount);
    field.monsters = monstersIn(field.monsters, field.foes);
  }
  field.events.push({ type: 'undo', round: field.round, heroes: [], foes: [] });
}
