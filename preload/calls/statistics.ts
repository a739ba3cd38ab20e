import type { DieReport } from '../../engine/core/fairness.ts';
import type { Decision } from '../../engine/core/review-model.ts';
import type { GameId } from '../../engine/games.ts';
import type { Ticketed } from './analysis.ts';
import type { MatchAt, Position } from './matches.ts';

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

export interface StatisticsCalls {
  'history.statistics'(input: Ticketed & { withCoach: boolean }): GameStatistics[];
  'history.puzzles'(input: Ticketed & { game: GameId; withCoach: boolean }): Puzzle[];
  'history.dice'(input: Ticketed): DieReport[];
}
