// Whose turn it is at the table, where the order is the game master's.
import { endingOf } from '../battle/field.ts';
import { fighterOf, foePiece, hpOf, nameOf, type TableField } from './pieces.ts';

/** Null once the battle has reached its end. */
export function actingPiece({ turn, foeTurn }: { turn: number | null; foeTurn: number | null }): number | null {
  return turn ?? (foeTurn === null ? null : foePiece(foeTurn));
}

export function endTurn(field: TableField, piece: number): void {
  const { done, conditions } = field.table;
  const left = conditions.map((one) => (one.piece === piece && one.turns ? { ...one, turns: one.turns - 1 } : one));
  for (const { name } of left.filter(({ turns }) => turns === 0)) {
    field.events.push({ type: 'untag', name: nameOf(field, piece), condition: name });
  }
  const lasting = left.filter(({ turns }) => turns !== 0);
  field.table = { ...field.table, done: [...done, piece], strikes: 0, conditions: lasting };
}

function nextToAct(field: TableField): number | undefined {
  const done = new Set(field.table.done);
  for (const piece of field.table.order.filter((one) => !done.has(one))) {
    if (hpOf(field, piece) > 0) return piece;
    endTurn(field, piece);
  }
  return undefined;
}

/** Gives the turn to whoever is due, passing over the fallen and opening a round if need be. */
export function settleTurn(field: TableField): void {
  const before = actingPiece(field);
  field.turn = null;
  field.foeTurn = null;
  if (endingOf(field)) return;
  let piece = field.round === 0 ? undefined : nextToAct(field);
  while (piece === undefined) {
    field.events.push({ type: 'round', round: ++field.round });
    field.table = { ...field.table, done: [] };
    piece = nextToAct(field);
  }
  if (piece !== before) field.table = { ...field.table, strikes: 0 };
  const { side, place } = fighterOf(piece);
  field[side === 'hero' ? 'turn' : 'foeTurn'] = place;
}
