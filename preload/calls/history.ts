import type { LogLine } from '../../engine/core/game.ts';
import type { Review } from '../../engine/core/review-model.ts';
import type { Side } from '../../engine/core/sides.ts';
import type { GameId } from '../../engine/games.ts';
import type { Ticketed } from './analysis.ts';
import type { MatchAt, MatchListing, MatchUpdate, Origin } from './matches.ts';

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
  origin: Origin;
  options: unknown;
  /** The last revision. */
  last: number;
  isOver: boolean;
  /** One page of the match. Nearly every match fits the first. */
  frames: MatchUpdate[];
  framesOnPage: number;
  log: LogLine[];
  /** How many lines the log has at each revision. */
  logLengths: number[];
}

export interface MatchReview<Details = unknown> extends Review<Details> {
  verdicts: [string, string];
  /** Whose chance to show. */
  viewpoint: Side;
  bySeat?: MatchReview[];
}

export interface HistoryCalls {
  'history.list'(input: HistoryFilter & { page: number }): HistoryPage;
  /** What the player should be asked about before deleting it, if anything. */
  'history.deletionWarning'(input: { id: string }): string | null;
  'history.undelete'(input: { id: string }): null;
  'history.replay'(input: { id: string; page?: number }): Replay;
  'history.review'(input: Ticketed & { id: string }): MatchReview;
  'history.practise'(input: MatchAt): { id: string };
  /** Gives the file's name, or null if the player cancelled. */
  'history.export'(input: { id: string }): string | null;
  /** What comes of it is an arrival. */
  'history.import'(input: null): null;
}
