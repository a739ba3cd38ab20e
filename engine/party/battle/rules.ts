import type { Dice } from '../../core/dice.ts';
import { Refusal } from '../../core/result.ts';
import { rest } from '../character.ts';
import type { Monsters } from '../monsters/model.ts';
import { actAtTable, allowsAtTable, bringToTable, tableActions } from '../table/rules.ts';
import type { TableField } from '../table/pieces.ts';
import { LAST_ROUNDS } from '../tables.ts';
import { foesAttack } from './attacks.ts';
import { actByHand, allows as allowsByHand, isHandAction } from './by-hand.ts';
import { endingOf, isOver, isStanding, onField, type BattleTurn, type Field } from './field.ts';
import { freshFoes } from './foes.ts';
import { enlist } from './heroes.ts';
import type { BattleAction, BattleOptions, BattleState, FoeRun, Hero } from './model.ts';
import { obey, ordersFor } from './orders.ts';
import { searchForPotions } from './potions.ts';
import { openRound, passFoeTurn } from './turns.ts';

/** Setting the table rolls nothing. */
const NO_DICE: Dice = { roll: () => 1, fraction: () => 0 };

export function newBattle(mode: BattleState['mode'], heroes: Hero[], foes: FoeRun[], monsters: Monsters): BattleState {
  const opening = { round: 0, turn: null, foeTurn: null, sittingOut: [], fled: false, lastRound: null, byHand: null };
  return { ...opening, mode, heroes, foes, monsters };
}

export function setup(options: BattleOptions): BattleTurn {
  const { party, enemies, monsters, mode, player, partyName, title, isNumberedByPlace } = options;
  const { lastRound = mode === 'table' ? null : LAST_ROUNDS[mode] } = options;
  const heroes = party.map(enlist);
  if (!heroes.some(isStanding)) {
    throw new Refusal('nobody-standing', 'Everyone in the party has passed out. Rest before the next battle.');
  }
  const state = {
    ...newBattle(mode, heroes, freshFoes(enemies, monsters), monsters),
    lastRound,
    ...(player && { player }),
    ...(partyName && { partyName }),
    ...(title && { title }),
    ...(isNumberedByPlace && { isNumberedByPlace }),
  };
  return mode === 'table' ? onField(state, NO_DICE, bringToTable) : { state, events: [] };
}

export function allows(state: BattleState, action: BattleAction): boolean {
  return state.table ? allowsAtTable(state, state.table, action) : allowsByHand(state, action);
}

/** Under command the enemies move by themselves, until someone runs the table and may want to roll for them. */
export function waitingFor({ mode, turn, byHand }: BattleState): 'person' | 'computer' {
  return mode !== 'automatic' && turn === null && !byHand ? 'computer' : 'person';
}

export function autoAction(state: BattleState): BattleAction {
  if (endingOf(state)) return { type: 'finish' };
  return { type: state.mode !== 'automatic' && state.turn === null ? 'foes' : 'round' };
}

export function legalActions(state: BattleState): BattleAction[] {
  if (isOver(state)) return [];
  if (state.table) return tableActions(state);
  return state.turn === null ? [autoAction(state)] : [...ordersFor(state, state.turn), { type: 'round' }];
}

function playFoes(field: Field): void {
  openRound(field);
  if (field.foeTurn === null) return;
  foesAttack(field, field.foeTurn);
  passFoeTurn(field, field.foes.length);
}

function finishRound(field: Field): void {
  while (field.turn !== null) {
    const foe = field.foes.findIndex(({ hp }) => hp > 0);
    obey(field, field.turn, { type: 'attack', foe });
  }
}

function closeIfOver(field: Field): void {
  const ending = endingOf(field);
  if (ending === 'draw') field.events.push({ type: 'draw' });
  if (ending !== 'victory' && ending !== 'defeat') return;
  const victory = ending === 'victory';
  const recovers = victory && field.mode !== 'expedition';
  if (recovers) for (const hero of field.heroes.filter(isStanding)) hero.now = rest(hero.now);
  field.events.push({ type: 'end', victory, recovers });
  if (victory && field.mode === 'command') searchForPotions(field);
}

export function act(state: BattleState, action: BattleAction, dice: Dice): BattleTurn {
  return onField(state, dice, (field) => {
    if (action.type === 'to-table') return bringToTable(field);
    if (field.table && action.type !== 'finish') return actAtTable(state, field as TableField, action);
    if (isHandAction(action)) return actByHand(state, field, action);
    delete field.undos;
    // Once the app has rolled, taking anything back would show its dice beforehand.
    field.byHand &&= [];
    if (action.type === 'foes' || action.type === 'round') playFoes(field);
    else if (action.type === 'attack' || action.type === 'potion' || action.type === 'flee')
      obey(field, field.turn ?? 0, action);
    if (action.type === 'round') finishRound(field);
    closeIfOver(field);
  });
}
