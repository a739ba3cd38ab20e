import type { DieReport } from '../../engine/core/fairness.ts';
import type { Decision } from '../../engine/core/review-model.ts';
import type { GameId } from '../../engine/games.ts';
import type { Ticketed } from './analysis.ts';
import type { HistoryFilter, HistoryPage } from './history.ts';
import type { MatchAt, Position } from './matches.ts';
import type { LocalTime, PlayerRecord, Whose } from './players.ts';

/** One player's figures for one game at one choice of settings. */
export interface GameStatistics {
  game: GameId;
  settings?: string;
  record: PlayerRecord;
  /** What the player's decisions cost in each reviewed match, oldest first. */
  costs: { id: string; playedAt: number; cost: number; coached: boolean }[];
}

export interface Puzzle extends MatchAt {
  game: GameId;
  options: unknown;
  position: Position;
  /** The event that led to the position. */
  event: unknown;
  decision: Decision;
}

export interface DuePuzzles {
  /** The first few of those that are due. */
  puzzles: Puzzle[];
  due: number;
  later: number;
  nextInDays: number | null;
  solved: number;
}

export interface PuzzleVerdict {
  isRight: boolean;
  /** The label of the choice that was given. */
  chosen: string;
  /** Null once it is solved for good. */
  backInDays: number | null;
}

export interface StatisticsCalls {
  'history.search'(input: Ticketed & HistoryFilter & { name: string; page: number }): HistoryPage;
  'history.delete'(input: { ids: string[]; keepResults: boolean }): null;
  'history.statistics'(input: Ticketed & Whose): GameStatistics[];
  'history.puzzles'(input: Ticketed & Whose & LocalTime): DuePuzzles;
  'history.answerPuzzle'(input: MatchAt & LocalTime & { action: unknown; side?: number }): PuzzleVerdict;
  'history.dice'(input: Ticketed): DieReport[];
}
