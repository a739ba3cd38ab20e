import type { DieReport } from '../../engine/core/fairness.ts';
import type { Review, Decision } from '../../engine/core/review.ts';
import type { Side } from '../../engine/core/game.ts';
import type { GameId } from '../../engine/games.ts';
import type { MatchAt, MatchListing, MatchUpdate, Origin, Position } from './matches.ts';

export interface HistoryFilter {
  game?: GameId;
  status?: 'unfinished' | 'finished';
  origin?: Origin;
}

export interface HistoryPage {
  listings: MatchListing[];
  /** Counted from 0, and never beyond the last. */
  page: number;
  pages: number;
  total: number;
}

export interface Replay {
  id: string;
  game: GameId;
  options: unknown;
  /** By revision. */
  frames: MatchUpdate[];
}

export interface MatchReview extends Review {
  verdicts: [string, string];
  /** Whose chance to show. */
  viewpoint: Side;
}

export interface Score {
  won: number;
  drawn: number;
  lost: number;
}

export interface GameStatistics {
  game: GameId;
  /** By computer level, or `dice` for a game that has none. */
  results: ({ opponent: string } & Score)[];
  /** What the player's decisions cost in each match, oldest first. */
  costs: { id: string; playedAt: number; cost: number; coached: boolean }[];
}

export interface Puzzle extends MatchAt {
  options: unknown;
  position: Position;
  /** The event that led to the position. */
  event: unknown;
  decision: Decision;
}

/** Slow calls report progress under their ticket, and `job.cancel` stops them. */
interface Ticketed {
  ticket: string;
}

export interface HistoryCalls {
  'history.list'(input: HistoryFilter & { page: number }): HistoryPage;
  'history.delete'(input: { id: string }): null;
  'history.undelete'(input: { id: string }): null;
  'history.replay'(input: { id: string }): Replay;
  'history.review'(input: Ticketed & { id: string }): MatchReview;
  'history.practise'(input: MatchAt): { id: string };
  'history.statistics'(input: Ticketed & { withCoach: boolean }): GameStatistics[];
  'history.puzzles'(input: Ticketed & { game: GameId; withCoach: boolean }): Puzzle[];
  'history.dice'(input: Ticketed): DieReport[];
  /** The text of a dropped match file. */
  'history.receive'(input: { text: string }): { id: string };
  /** These give null if the player cancelled. */
  'history.export'(input: { id: string }): string | null;
  'history.import'(input: null): { id: string } | null;
}
