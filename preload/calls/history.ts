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
  options: unknown;
  /** By revision. */
  frames: MatchUpdate[];
}

export interface MatchReview<Details = unknown> extends Review<Details> {
  verdicts: [string, string];
  /** Whose chance to show. */
  viewpoint: Side;
}

export interface HistoryCalls {
  'history.list'(input: HistoryFilter & { page: number }): HistoryPage;
  'history.delete'(input: { id: string }): null;
  'history.undelete'(input: { id: string }): null;
  'history.replay'(input: { id: string }): Replay;
  'history.review'(input: Ticketed & { id: string }): MatchReview;
  'history.practise'(input: MatchAt): { id: string };
  /** The text of a dropped match file. */
  'history.receive'(input: { text: string }): { id: string };
  /** These give null if the player cancelled. */
  'history.export'(input: { id: string }): string | null;
  'history.import'(input: null): { id: string } | null;
}
