// What a game master can do at the table.
import { sameAction } from '../../core/match.ts';
import { sameName } from '../../core/seats.ts';
import { deedsOf } from '../battle/by-hand.ts';
import { endingOf, type Field } from '../battle/field.ts';
import { countFoes, describeFoes } from '../battle/foes.ts';
import type { BattleAction, BattleState } from '../battle/model.ts';
import { LIMITS } from '../tables.ts';
import type { Table } from './model.ts';
import { fighterOf, foePiece, hpOf, nameOf, newTable, type TableField } from './pieces.ts';
import { playTurn } from './play.ts';
import { actingPiece, endTurn, settleTurn } from './turns.ts';
import { changeSince, undo } from './undo.ts';

type Action<Type> = Extract<BattleAction, { type: Type }>;

/** The turns that Dicehall could roll whole. */
export function tableActions(state: BattleState): BattleAction[] {
  if (endingOf(state)) return [{ type: 'finish' }];
  const deeds = deedsOf(state).filter(({ type }) => type !== 'flee');
  return deeds.map((deed) => ({ type: 'play', deed, toHit: null, amount: null }));
}

export function allowsAtTable(state: BattleState, table: Table, action: BattleAction): boolean {
  const present = new Set(table.order);
  const areAllHere = (pieces: number[]): boolean => pieces.every((piece) => present.has(piece));
  switch (action.type) {
    case 'undo':
      return Boolean(state.undos?.length);
    case 'play':
      return tableActions(state).some((listed) => sameAction(listed, { ...action, toHit: null, amount: null }));
    case 'end-turn':
    case 'concede':
      return endingOf(state) === null;
    case 'adjust':
      return areAllHere(action.pieces);
    case 'reorder':
      return action.order.length === present.size && areAllHere(action.order);
    case 'tag':
      return areAllHere(action.pieces) && table.conditions.length + action.pieces.length <= LIMITS.conditions;
    case 'untag':
      return table.conditions.some(({ piece, name }) => piece === action.piece && name === action.name);
    case 'reinforce': {
      const kinds = new Set([...Object.keys(state.monsters), action.kind]);
      return countFoes(state.foes) + action.count <= LIMITS.enemies && kinds.size <= LIMITS.kinds;
    }
    default:
      return false;
  }
}

/** Wounds to an enemy count as hits of the character whose turn it is, but earn no experience: that is awarded. */
function adjust(field: TableField, { pieces, by }: Action<'adjust'>): void {
  const { heroes, foes, monsters, turn } = field;
  const fighters = pieces.map((piece) => {
    const { side, place } = fighterOf(piece);
    const before = hpOf(field, piece);
    const most = side === 'hero' ? heroes[place].now.maxHp : monsters[foes[place].kind].hp;
    const hp = Math.min(most, Math.max(0, before + by));
    if (side === 'hero') heroes[place].now = { ...heroes[place].now, hp };
    else foes[place].hp = hp;
    if (side === 'foe' && turn !== null && hp < before) {
      heroes[turn].hits++;
      heroes[turn].damage += before - hp;
    }
    return { side, place, name: nameOf(field, piece), hp };
  });
  field.events.push({ type: 'adjust', by, fighters });
}

function tag(field: TableField, { pieces, name, turns }: Action<'tag'>): void {
  const others = field.table.conditions.filter((one) => !pieces.includes(one.piece) || !sameName(one.name, name));
  field.table = { ...field.table, conditions: [...others, ...pieces.map((piece) => ({ piece, name, turns }))] };
  field.events.push({ type: 'tag', names: pieces.map((piece) => nameOf(field, piece)), condition: name, turns });
}

function untag(field: TableField, { piece, name }: Action<'untag'>): void {
  const conditions = field.table.conditions.filter((one) => one.piece !== piece || one.name !== name);
  field.table = { ...field.table, conditions };
  field.events.push({ type: 'untag', name: nameOf(field, piece), condition: name });
}

/** They join the back of the line, and act last. A kind that is here already keeps the battle's own numbers. */
function reinforce(field: TableField, { kind, monster, count }: Action<'reinforce'>): void {
  if (!Object.hasOwn(field.monsters, kind)) field.monsters = { ...field.monsters, [kind]: monster };
  const pieces = Array.from({ length: count }, (_, index) => foePiece(field.foes.length + index));
  field.foes.push(...pieces.map(() => ({ kind, hp: field.monsters[kind].hp })));
  field.table = { ...field.table, order: [...field.table.order, ...pieces] };
  field.events.push({ type: 'reinforce', description: describeFoes([{ kind, count }], field.monsters) });
}

function change(field: TableField, action: BattleAction): void {
  switch (action.type) {
    case 'play':
      return playTurn(field, action);
    case 'adjust':
      return adjust(field, action);
    case 'end-turn':
      return endTurn(field, actingPiece(field) ?? 0);
    case 'tag':
      return tag(field, action);
    case 'untag':
      return untag(field, action);
    case 'reinforce':
      return reinforce(field, action);
    case 'reorder':
      field.table = { ...field.table, order: action.order };
      return void field.events.push({ type: 'reorder' });
    case 'concede':
      field.table = { ...field.table, concession: action.concession };
      return void field.events.push({ type: 'concede', concession: action.concession });
  }
}

export function actAtTable(before: BattleState, field: TableField, action: BattleAction): void {
  const undos = before.undos ?? [];
  if (action.type === 'undo') {
    undo(field, undos[undos.length - 1]);
    field.undos = undos.slice(0, -1);
    return;
  }
  change(field, action);
  settleTurn(field);
  field.undos = [...undos, changeSince(before, field)].slice(-LIMITS.tableUndos);
}

/** Those who have acted in a round that is under way stay done. */
export function bringToTable(field: Field): void {
  const table = newTable(field.heroes.length, field.foes.length);
  const acting = actingPiece(field);
  const done = acting === null ? table.order : table.order.slice(0, table.order.indexOf(acting));
  const changes = { mode: 'table' as const, lastRound: null, byHand: [], sittingOut: [], undos: [] };
  settleTurn(Object.assign(field, changes, { table: { ...table, done } }));
}
