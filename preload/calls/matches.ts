import type { GameTypes, LogLine, Summary } from '../../engine/core/game.ts';
import type { Outcome } from '../../engine/core/seats.ts';
import type { GameId } from '../../engine/games.ts';
import type { Ticketed } from './analysis.ts';

export type Origin = 'played' | 'practice' | 'imported';

/** An event with its words. */
export interface Beat<T extends GameTypes = GameTypes> {
  /** Null for what happens outside the rules: giving up, and the prompt for the next action. */
  event: T['event'] | null;
  lines: LogLine[];
}

export interface Position<T extends GameTypes = GameTypes> extends Summary {
  revision: number;
  view: T['view'];
  waitingFor: 'person' | 'computer';
  outcome: Outcome | null;
}

/** The new position, and the events that led to it. */
export interface MatchUpdate<T extends GameTypes = GameTypes> {
  position: Position<T>;
  beats: Beat<T>[];
}

export interface OpenMatch<T extends GameTypes = GameTypes> {
  id: string;
  game: GameId;
  origin: Origin;
  options: T['options'];
  position: Position<T>;
  log: LogLine[];
  /** The last step's events, for a board that shows the latest roll. */
  latest: T['event'][];
}

export interface MatchListing extends Summary {
  /** The players' ids, by seat. */
  personIds?: (string | null)[];
  id: string;
  game: GameId;
  origin: Origin;
  playedAt: number;
  outcome: Outcome | null;
  coached: boolean;
}

/** A match, as of the revision that the player was looking at. */
export interface MatchAt {
  id: string;
  revision: number;
}

export interface MatchCalls {
  /** Messages for the options at fault, by dotted path. */
  'match.check'(input: { game: GameId; options: unknown }): Record<string, string>;
  /** A practice match changes nothing outside itself. */
  'match.start'(input: { game: GameId; options: unknown; practice?: boolean }): { id: string };
  'match.rematch'(input: { id: string }): { id: string };
  'match.open'(input: { id: string }): OpenMatch;
  'match.act'(input: MatchAt & { action: unknown }): MatchUpdate;
  /** Plays the computer's or an automatic action; with `all`, every one until a person must choose. */
  'match.advance'(input: MatchAt & { all: boolean }): MatchUpdate;
  /** Records that advice has been shown, whatever the person then does. */
  'match.markCoached'(input: { id: string }): null;
  /** The game's own advice. It marks the match as coached. */
  'match.hint'(input: MatchAt & Ticketed): unknown;
  'match.giveUp'(input: MatchAt & { seat?: number }): MatchUpdate;
  /** The latest few, last played first. */
  'match.unfinished'(input: null): MatchListing[];
}
