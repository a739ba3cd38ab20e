// How earlier releases ran a battle by hand. Their stored steps are checked against these rules; new ones go to ../table.
import { sameAction } from '../../core/match.ts';
import { attackDie, derive, missChance } from '../character.ts';
import { LIMITS, POTIONS } from '../tables.ts';
import { foeAttacks } from './attacks.ts';
import { endingOf, isStanding, type Field } from './field.ts';
import { expandFoes, foeName } from './foes.ts';
import type { BattleAction, BattleState, Change, Deed, HandAction } from './model.ts';
import { obey, ordersFor } from './orders.ts';
import { openRound, passFoeTurn, passTurn } from './turns.ts';

/** The dice that a deed needs. The second of an attack's is not rolled after a d100 of `miss` or less. */
interface DiceNeeded {
  sides: number[];
  miss: number | null;
}

export function isHandAction(action: BattleAction): action is HandAction {
  return action.type === 'set-hp' || action.type === 'roll' || action.type === 'undo';
}

/** The enemy who acts next, if it is not a character's turn. */
function nextFoe({ turn, foeTurn, foes }: BattleState): number | null {
  return turn === null ? (foeTurn ?? expandFoes(foes).findIndex(({ hp }) => hp > 0)) : null;
}

/** All that whoever acts next could do. */
export function deedsOf(state: BattleState): Deed[] {
  if (endingOf(state)) return [];
  if (state.turn !== null) return ordersFor(state, state.turn);
  return state.heroes.flatMap((one, hero): Deed[] => (isStanding(one) ? [{ type: 'foe-attack', hero }] : []));
}

export function diceFor(state: BattleState, deed: Deed): DiceNeeded {
  if (deed.type === 'potion') return { sides: [...POTIONS[deed.potion].dice], miss: null };
  if (state.turn === null) {
    const { die, miss } = state.monsters[expandFoes(state.foes)[nextFoe(state) ?? 0].kind];
    return { sides: [100, die], miss };
  }
  const { now } = state.heroes[state.turn];
  return deed.type === 'flee' ? { sides: [100], miss: null } : { sides: [100, attackDie(now)], miss: missChance(now) };
}

function fitsDice({ sides, miss }: DiceNeeded, faces: number[]): boolean {
  const rolled = miss !== null && faces[0] <= miss ? 1 : sides.length;
  return faces.length === rolled && faces.every((face, index) => face <= sides[index]);
}

export function allows(state: BattleState, action: BattleAction): boolean {
  if (action.type === 'to-table') return state.byHand !== null;
  if (action.type === 'undo') return Boolean(state.byHand?.length);
  if (action.type === 'roll') {
    const { deed, faces } = action;
    return deedsOf(state).some((one) => sameAction(one, deed)) && fitsDice(diceFor(state, deed), faces);
  }
  if (action.type !== 'set-hp') return false;
  if (action.side === 'hero') return action.hp <= state.heroes[action.place]?.now.maxHp;
  const foe = expandFoes(state.foes).at(action.place);
  return foe !== undefined && action.hp <= state.monsters[foe.kind].hp;
}

function setHp(field: Field, { side, place, hp }: Extract<HandAction, { type: 'set-hp' }>): void {
  const { heroes, foes, turn, foeTurn } = field;
  if (side === 'hero') heroes[place].now = { ...heroes[place].now, hp };
  else foes[place].hp = hp;
  const name = side === 'hero' ? heroes[place].now.name : foeName(field, place);
  field.events.push({ type: 'set-hp', side, place, name, hp });
  // Whoever was to act may have fallen.
  if (turn !== null) passTurn(field, turn - 1);
  else if (foeTurn !== null) passFoeTurn(field, foeTurn - 1);
}

function playRoll(field: Field, deed: Deed, faces: number[], { sides }: DiceNeeded): void {
  const left = [...faces];
  field.dice = { ...field.dice, roll: () => left.shift() ?? 1 };
  openRound(field);
  field.events.push({ type: 'real-dice', dice: faces.map((face, index) => ({ face, sides: sides[index] })) });
  if (deed.type !== 'foe-attack') return obey(field, field.turn ?? 0, deed);
  const foe = field.foeTurn ?? 0;
  field.events.push(foeAttacks(field, foe, deed.hero));
  passFoeTurn(field, foe);
}

/** What would have to be put back to get from `field` to `before`. */
function changeSince(before: BattleState, field: Field): Change {
  const { round, turn, foeTurn, sittingOut, fled } = before;
  return {
    position: { round, turn, foeTurn, sittingOut, fled },
    heroes: before.heroes.flatMap((was, hero) => (sameAction(was, field.heroes[hero]) ? [] : [{ hero, was }])),
    foes: expandFoes(before.foes).flatMap(({ hp }, foe) => (hp === field.foes[foe].hp ? [] : [{ foe, hp }])),
  };
}

function undo(field: Field, { position, heroes, foes }: Change): void {
  Object.assign(field, position);
  for (const { hero, was } of heroes) field.heroes[hero] = was;
  for (const { foe, hp } of foes) field.foes[foe].hp = hp;
  const restored = heroes.map(({ hero, was }) => ({ hero, was, nextLevelAt: derive(was.now).nextLevelAt }));
  field.events.push({ type: 'undo', round: field.round, heroes: restored, foes });
}

export function actByHand(before: BattleState, field: Field, action: HandAction): void {
  const changes = before.byHand ?? [];
  if (action.type === 'undo') {
    undo(field, changes[changes.length - 1]);
    field.byHand = changes.slice(0, -1);
    return;
  }
  if (action.type === 'set-hp') setHp(field, action);
  else playRoll(field, action.deed, action.faces, diceFor(before, action.deed));
  field.byHand = [...changes, changeSince(before, field)].slice(-LIMITS.undos);
}
