import type { Dice } from '../../core/dice.ts';
import { Refusal } from '../../core/result.ts';
import { missChance, rest } from '../character.ts';
import { foesAttack, heroAttacks } from './attacks.ts';
import { endingOf, isStanding, onField, type BattleTurn, type Field } from './field.ts';
import { expandFoes, freshFoes } from './foes.ts';
import { enlist } from './heroes.ts';
import type { BattleAction, BattleOptions, BattleState, FoeRun, Hero } from './model.ts';
import { potionActions, searchForPotions, usePotion } from './potions.ts';

export function newBattle(mode: BattleState['mode'], heroes: Hero[], foes: FoeRun[]): BattleState {
  return { mode, round: 0, turn: null, sittingOut: [], fled: false, heroes, foes };
}

export function setup({ party, enemies, mode }: BattleOptions): BattleTurn {
  const heroes = party.map(enlist);
  if (!heroes.some(isStanding)) {
    throw new Refusal('nobody-standing', 'Everyone in the party has passed out. Rest before the next battle.');
  }
  return { state: newBattle(mode, heroes, freshFoes(enemies)), events: [] };
}

/** Under command the enemies move by themselves; an automatic battle waits to be told to play each round. */
export function waitingFor({ mode, turn }: BattleState): 'person' | 'computer' {
  return mode !== 'automatic' && turn === null ? 'computer' : 'person';
}

export function autoAction(state: BattleState): BattleAction {
  return { type: waitingFor(state) === 'computer' ? 'foes' : 'round' };
}

export function legalActions(state: BattleState): BattleAction[] {
  if (endingOf(state)) return [];
  if (state.turn === null) return [autoAction(state)];
  const attacks = expandFoes(state.foes).flatMap(({ hp }, foe): BattleAction[] =>
    hp > 0 ? [{ type: 'attack', foe }] : [],
  );
  return [...attacks, ...potionActions(state.heroes, state.turn), { type: 'flee' }, { type: 'round' }];
}

function passTurn(field: Field, after: number): void {
  const next = field.heroes.findIndex((_hero, index) => index > after && !field.sittingOut.includes(index));
  field.turn = next < 0 || endingOf(field) ? null : next;
}

function openRound(field: Field): void {
  field.events.push({ type: 'round', round: ++field.round });
  foesAttack(field);
  field.sittingOut = field.heroes.flatMap((hero, index) => (isStanding(hero) ? [] : [index]));
  passTurn(field, -1);
}

function finishRound(field: Field): void {
  while (field.turn !== null) {
    const foe = field.foes.findIndex(({ hp }) => hp > 0);
    obey(field, field.turn, { type: 'attack', foe });
  }
}

function leadFlight(field: Field, hero: number): void {
  const { now } = field.heroes[hero];
  field.fled = field.dice.roll(100) > missChance(now);
  field.events.push({ type: 'flight', hero, heroName: now.name, escaped: field.fled });
}

function obey(field: Field, hero: number, order: BattleAction): void {
  if (order.type === 'attack') heroAttacks(field, hero, order.foe);
  else if (order.type === 'potion') usePotion(field, order);
  else leadFlight(field, hero);
  passTurn(field, hero);
}

function closeIfOver(field: Field): void {
  const ending = endingOf(field);
  if (ending === null || ending === 'flight') return;
  const victory = ending === 'victory';
  const recovers = victory && field.mode !== 'expedition';
  if (recovers) for (const hero of field.heroes.filter(isStanding)) hero.now = rest(hero.now);
  field.events.push({ type: 'end', victory, recovers });
  if (victory && field.mode === 'command') searchForPotions(field);
}

export function act(state: BattleState, action: BattleAction, dice: Dice): BattleTurn {
  return onField(state, dice, (field) => {
    if (field.turn === null) openRound(field);
    else if (action.type !== 'round') obey(field, field.turn, action);
    if (action.type === 'round') finishRound(field);
    closeIfOver(field);
  });
}
