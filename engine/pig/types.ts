import type { Advice, TurnVerdict } from './coach.ts';
import type { PastChoice, PastPlay, Suggestion } from './head-start/model.ts';
import type { PigAction, PigEvent, PigOptions, PigPlayer, PigSettings, PigState, Standing } from './model.ts';
import type { ExerciseSet, PlayedChoices } from './training/model.ts';

export interface PigView extends PigState {
  /** Null once the game is over. */
  standing: Standing | null;
  canHold: boolean;
  holdWins: boolean;
  /** A person's turn then waits for their first roll. */
  isBetweenPeople: boolean;
  /** The choice behind the last move; null if that was a turn's first roll. */
  lastChoice: { side: number; type: PigAction['type']; standing: Standing } | null;
}

/** By the mover's score, then the opponent's: the lowest turn total at which best play holds. */
export type StrategyMap = number[][];

/** A position to be solved. */
export interface Exercise {
  difficulty: 'easy' | 'medium' | 'hard';
  view: PigView;
  advice: Advice;
}

export interface PigJobs {
  exercises(wanted: ExerciseSet): Exercise[];
  /** What most needs mending in a player's choices, in a sentence. Null if there are too few to tell. */
  diagnosis(played: PlayedChoices): string | null;
  advice(standing: Standing): Advice;
  /** Of the choices of a turn that is over, the one that cost most, or else the last. */
  turnVerdict(choices: PastChoice[]): TurnVerdict;
  headStarts(play: PastPlay): (Suggestion | null)[];
  strategyMap(settings: PigSettings): StrategyMap;
}

export interface PigTypes {
  options: PigOptions;
  state: PigState;
  action: PigAction;
  event: PigEvent;
  view: PigView;
  queries: { defaultNames(players: PigPlayer[]): string[] };
  jobs: PigJobs;
}
