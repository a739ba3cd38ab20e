import type { Tickets } from './analysis/tickets.ts';
import type { Context } from './context.ts';
import type { Intake } from './files/intake.ts';
import type { Reviews } from './history/reviews.ts';
import type { Matches } from './matches/matches.ts';
import type { Players } from './players/players.ts';

/** What a game's part of main is built on. It registers its match hosts and its readers of files here. */
export interface Shared extends Context {
  matches: Matches;
  reviews: Reviews;
  players: Players;
  tickets: Tickets;
  intake: Intake;
}
