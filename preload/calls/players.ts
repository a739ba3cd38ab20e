import type { Look } from '../../cast/look.ts';
import type { GameId } from '../../engine/games.ts';
import type { Ticketed } from './analysis.ts';

export interface Score {
  won: number;
  drawn: number;
  lost: number;
}

export interface KnownNames {
  /** Whoever played last comes first. */
  names: string[];
  /** Names that nobody has any longer. `now` is null for a player who was removed. */
  former: { was: string; now: string | null }[];
}

export interface KnownPeople {
  looks: { name: string; formerNames: string[]; look: Look }[];
  /** Those who are playing together. */
  table: string[];
}

/** A person by name, or a computer level such as `easy`, or `dice`. */
export interface Rival {
  name: string;
  isPerson: boolean;
}

/** One player's finished matches. */
export interface Whose {
  player: string;
  withCoach: boolean;
}

export interface LocalTime {
  /** Minutes ahead of UTC. */
  utcOffset: number;
}

export interface PlayerRecord extends Score {
  /** Wins in a row, up to the last match and at most. */
  streak: number;
  longestStreak: number;
  /** Matches that one of the two won, or that they drew. */
  against: (Rival & Score)[];
}

export interface PlayerStanding extends PlayerRecord {
  name: string;
  /** Null if none of their matches moves a rating. */
  rating: number | null;
  /** The rating rests on too few matches to be trusted. */
  isProvisional: boolean;
}

export interface GameStandings {
  game: GameId;
  /** The most wins first, and then the fewest losses. */
  players: PlayerStanding[];
  /** The fixed ratings of the computer levels that have been played. */
  marks: { level: string; rating: number }[];
  /** All the settings whose matches are counted together here. */
  settings: string[];
}

export interface Standings {
  games: GameStandings[];
  /** How many results are kept from deleted matches. */
  kept: number;
}

/** This month's matches of one game among the same players. */
export interface MonthScore {
  /** The most wins first. */
  rivals: (Rival & { wins: number })[];
  draws: number;
}

export interface NightScore {
  /** The wins that win the night. */
  goal: number;
  /** The most wins first. */
  scores: { name: string; wins: number }[];
  /** The finished matches that count. */
  matches: string[];
  isWon: boolean;
}

export interface PlayerNotices {
  people: KnownPeople;
}

export interface PlayerCalls {
  'players.names'(input: null): KnownNames;
  'players.people'(input: null): KnownPeople;
  'players.setLook'(input: { name: string; look: Look }): null;
  'players.setTable'(input: { names: string[] }): null;
  /** Gives the name as it was saved. */
  'players.add'(input: { name: string }): { name: string };
  /** Taking another player's name merges the two. It gives the id by which `players.undo` takes that back. */
  'players.rename'(input: { name: string; to: string }): { change: string; to: string };
  'players.remove'(input: { name: string }): { change: string };
  'players.undo'(input: { change: string }): null;
  'players.standings'(input: Ticketed & { withCoach: boolean }): Standings;
  /** Null for a match that does not count. */
  'players.month'(input: { id: string }): MonthScore | null;
  'players.forgetKept'(input: null): null;
  /** Among those at the table, from a score of nothing. */
  'night.start'(input: { goal: number }): null;
  /** Null if no games night is on. */
  'night.score'(input: null): NightScore | null;
  'night.end'(input: null): null;
}
