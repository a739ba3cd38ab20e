import type { GameId } from '../../engine/games.ts';

/** Live work is what a player is waiting for. Background work pauses while there is any. */
export type Urgency = 'live' | 'background';

export interface Question {
  game: GameId;
  name: string;
  input: unknown;
}

export interface AnalysisCalls {
  'game.query'(input: Question): unknown;
  /** The screen picks the ticket, so that it can cancel before the answer comes. */
  'game.job'(input: Question & { ticket: string; urgency: Urgency }): unknown;
  'job.cancel'(input: { ticket: string }): null;
}

export interface AnalysisNotices {
  progress: { ticket: string; share: number; partial?: unknown };
}

/** Slow calls report progress under their ticket, and `job.cancel` stops them. */
export interface Ticketed {
  ticket: string;
}
