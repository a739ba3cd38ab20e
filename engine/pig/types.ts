import type { Advice } from './coach.ts';
import type { PigAction, PigEvent, PigOptions, PigSettings, PigState, Standing } from './model.ts';

export interface PigView extends PigState {
  /** Null once the game is over. */
  standing: Standing | null;
  canHold: boolean;
  holdWins: boolean;
}

/** By the mover's score, then the opponent's: the first turn total at which best play holds. */
export type StrategyMap = number[][];

export interface PigJobs {
  advice(standing: Standing): Advice;
  strategyMap(settings: PigSettings): StrategyMap;
}

export interface PigTypes {
  options: PigOptions;
  state: PigState;
  action: PigAction;
  event: PigEvent;
  view: PigView;
  queries: Record<never, never>;
  jobs: PigJobs;
}
