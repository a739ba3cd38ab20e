import type { Battle, Side as SimSide } from '@pkmn/sim';
import type { TeamAction } from '../model.ts';
import { placeOf } from './battle.ts';

export interface MenuEntry {
  move: string;
  id: string;
  pp?: number;
  maxpp?: number;
  disabled?: string | boolean;
}

/** The Fight menu, as the simulator would show it to this side's player. */
export function menuOf({ activeRequest: request }: SimSide): MenuEntry[] {
  return request && 'active' in request ? request.active[0].moves : [];
}

export function choicesOf(side: SimSide): TeamAction[] {
  const request = side.activeRequest;
  if (!request || request.wait || side.battle.ended) return [];
  const moves = menuOf(side).flatMap(({ disabled }, slot): TeamAction[] => (disabled ? [] : [{ type: 'move', slot }]));
  if ('active' in request && request.active[0].trapped) return moves;
  const bench = side.pokemon.filter((pokemon) => !pokemon.fainted && pokemon !== side.active[0]).map(placeOf);
  return [...moves, ...bench.sort().map((to): TeamAction => ({ type: 'switch', to }))];
}

function commandFor(side: SimSide, action: TeamAction): string {
  if (action.type === 'move') return `move ${action.slot + 1}`;
  return `switch ${side.pokemon.findIndex((pokemon) => placeOf(pokemon) === action.to) + 1}`;
}

/** Plays on to the next decision. A side with nothing to decide has null. */
export function resolve(battle: Battle, actions: readonly (TeamAction | null)[]): void {
  battle.makeChoices(...actions.map((action, side) => (action ? commandFor(battle.sides[side], action) : '')));
}
