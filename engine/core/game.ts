import type { ZodType } from 'zod';
import type { Dice } from './dice.ts';
import type { Progress, Tasks } from './task.ts';

/** The shapes that one game works with. All but the signatures are plain JSON. */
export interface GameTypes {
  options: unknown;
  state: unknown;
  action: unknown;
  event: unknown;
  view: unknown;
  /** Signatures of the quick questions that main answers itself. */
  queries: unknown;
  /** Signatures of the slow ones, which go to the analysis worker. */
  jobs: unknown;
}

export type Side = 0 | 1;

export interface Outcome {
  /** Null is a draw. */
  winner: Side | null;
  text: string;
}

export interface LogLine {
  text: string;
  tone?: 'heading' | 'good' | 'bad' | 'big' | 'quiet';
}

export interface Seat {
  name: string;
  /** `person`, a computer level such as `easy`, or `dice` for a side that has no choices. */
  player: string;
}

export interface Summary {
  seats: [Seat, Seat];
  /** Where the match stands, in a few words. */
  status: string;
}

export interface Turn<T extends GameTypes> {
  state: T['state'];
  events: T['event'][];
}

/** The only functions that roll a match's dice. Neither changes its arguments. */
export interface Rules<T extends GameTypes = GameTypes> {
  /** Throws a Refusal for options that the schema allows but the rules do not. */
  setup(options: T['options'], dice: Dice): Turn<T>;
  /** Only ever given one of `legalActions(state)`. */
  act(state: T['state'], action: T['action'], dice: Dice): Turn<T>;
  /** For a state that carries a generator of its own: the same position with fresh dice. */
  reseed?(state: T['state'], dice: Dice): T['state'];
}

export interface Choice<Action> {
  action: Action;
  label: string;
  /** The first side's chance after this choice, before any dice are rolled. */
  chance: number;
}

/** What a game supplies to be reviewed. Chances are the first side's, with a draw counting half. */
export interface Judge<T extends GameTypes = GameTypes> {
  /** Estimates are labelled, and grade no decisions. */
  exact: boolean;
  /** Asked only of positions that have no outcome yet. */
  chance(state: T['state'], progress: Progress): number;
  /** Who decides here and what each legal action is worth; null where nobody decides. */
  decision?(state: T['state'], progress: Progress): { side: Side; choices: Choice<T['action']>[] } | null;
}

/** The slow part of a game. It is loaded in the analysis worker only. */
export interface Analysis<T extends GameTypes = GameTypes> {
  jobs: Tasks<T['jobs']>;
  /** The computer's action where `autoAction` gave none. `dice` are its own, never the match's. */
  search?(state: T['state'], dice: Dice, progress: Progress): T['action'] | Promise<T['action']>;
  /** Given the match's first state, so that it can solve the match once. */
  judge?(first: T['state'], progress: Progress): Judge<T> | Promise<Judge<T>>;
}

export interface Game<T extends GameTypes = GameTypes> {
  /** Stored with each match. Raise it when the rules change. */
  rulesVersion: number;
  schemas: { [Part in 'options' | 'state' | 'action' | 'event']: ZodType<T[Part]> };
  /** A loader in place of the rules keeps them out of main: they then run in a worker. */
  rules: Rules<T> | (() => Promise<Rules<T>>);
  legalActions(state: T['state']): T['action'][];
  /** Whose move it is. On `person` the screen sends actions; on `computer` it asks main to advance. */
  waitingFor(state: T['state']): 'person' | 'computer';
  /** The next action, if it needs neither a person's choice nor a search. `dice` are never the match's. */
  autoAction(state: T['state'], dice: Dice): T['action'] | null;
  /** What a screen may see. */
  view(state: T['state']): T['view'];
  outcome(state: T['state']): Outcome | null;
  summary(state: T['state']): Summary;
  /** The one place where an event becomes text. */
  describe(event: T['event']): LogLine[];
  queries: Tasks<T['queries']>;
  loadAnalysis?(): Promise<Analysis<T>>;
}
