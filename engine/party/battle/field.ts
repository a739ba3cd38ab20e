import type { Dice } from '../../core/dice.ts';
import type { Concession } from '../table/model.ts';
import { compressFoes, expandFoes, type Foe } from './foes.ts';
import type { BattleEvent, BattleState, Hero } from './model.ts';

export interface BattleTurn {
  state: BattleState;
  events: BattleEvent[];
}

/** A working copy of the state, which one action may change freely. */
export interface Field extends Omit<BattleState, 'foes'> {
  foes: Foe[];
  events: BattleEvent[];
  dice: Dice;
}

export const isStanding = ({ now }: Hero): boolean => now.hp > 0;

export function onField(state: BattleState, dice: Dice, work: (field: Field) => void): BattleTurn {
  const copies = state.heroes.map((hero) => ({ ...hero }));
  const field: Field = { ...state, heroes: copies, foes: expandFoes(state.foes), events: [], dice };
  work(field);
  const { foes, events, dice: _dice, ...rest } = field;
  return { state: { ...rest, foes: compressFoes(foes) }, events };
}

export type Ending = 'victory' | 'defeat' | 'flight' | 'draw';

const CONCEDED: Record<Concession, Ending> = {
  'enemies-surrender': 'victory',
  'enemies-flee': 'victory',
  'party-surrenders': 'defeat',
  'party-flees': 'flight',
};

/** Null while the battle goes on. */
export function endingOf(battle: BattleState | Field): Ending | null {
  const { fled, heroes, foes, round, lastRound, turn, foeTurn } = battle;
  const concession = battle.table?.concession;
  if (concession) return CONCEDED[concession];
  if (fled) return 'flight';
  if (!heroes.some(isStanding)) return 'defeat';
  if (foes.every(({ hp }) => hp === 0)) return 'victory';
  return lastRound !== null && round >= lastRound && turn === null && foeTurn === null ? 'draw' : null;
}

/** An ending reached by hand waits to be accepted, so that a slip can still be undone. */
export function isOver(state: BattleState): boolean {
  return endingOf(state) !== null && !state.byHand?.length && !state.undos;
}
