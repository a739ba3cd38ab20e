import type { Game } from './core/game.ts';
import { duel } from './duel/game.ts';
import { tactics } from './duel/tactics/game.ts';
import { expedition } from './expedition/game.ts';
import { EXPEDITION } from './expedition/id.ts';
import { league } from './league/game.ts';
import { oldExpedition } from './party/old-expedition/game.ts';
import { party } from './party/game.ts';
import { pig } from './pig/game.ts';
import { pokemon } from './pokemon/game.ts';
import { showdown } from './pokemon/showdown/game.ts';
import { teams } from './pokemon/teams/game.ts';

/** Every kind of match. An id is stored with each match, so it never changes. */
const GAMES = {
  party,
  [EXPEDITION]: expedition,
  /** It can no longer be started from a lobby, but saved ones play on. */
  expedition: oldExpedition,
  duel,
  tactics,
  pig,
  pokemon,
  teams,
  showdown,
  league,
};

export type GameId = keyof typeof GAMES;
export type TypesOf<Id extends GameId> = (typeof GAMES)[Id] extends Game<infer Types> ? Types : never;

export const GAME_IDS = Object.keys(GAMES) as GameId[];

/** What a file that a player saves calls the game. */
export const nameInFiles = (id: GameId): string => (id === EXPEDITION ? 'expedition' : id);

export function gameOf(id: GameId): Game {
  return GAMES[id];
}
