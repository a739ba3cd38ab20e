import type { GameId } from '../../engine/games.ts';
import type { GameCard } from '../ui/game-card.ts';
import type { Table } from '../ui/match/table.ts';
import { duelCard } from './duel/card.ts';
import { partyCard } from './party/card.ts';
import { petCard } from './pet/card.ts';
import { pigCard } from './pig/card.ts';
import { pokemonCard } from './pokemon/card.ts';

/** Every game, in the order of the home screen. */
export const CARDS: GameCard[] = [partyCard, duelCard, pigCard, pokemonCard, petCard];

export function cardOfGame(game: string): GameCard | undefined {
  return CARDS.find(({ matches }) => Object.hasOwn(matches, game));
}

/** A match's id names its game. */
export function cardOfMatch(id: string): GameCard | undefined {
  return cardOfGame(id.split('-')[1]);
}

export async function loadTable(game: GameId): Promise<Table> {
  const table = (await cardOfGame(game)?.load())?.tables[game];
  if (!table) throw new Error(`There is no board for ${game}.`);
  return table;
}
