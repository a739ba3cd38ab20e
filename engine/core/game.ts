import type { ZodType } from 'zod';
import type { Dice } from './dice.ts';
import type { Choice, Explanation, Review } from './review-model.ts';
import type { Outcome, Seat } from './seats.ts';
import type { Side } from './sides.ts';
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

export interface LogLine {
  text: string;
  tone?: 'heading' | 'good' | 'bad' | 'big' | 'quiet';
  /** A heading that draws rules of its own, which may be cut off but not wrapped. */
  isRuled?: boolean;
}

export interface Summary {
  seats: Seat[];
  /** Where the match stands, in a few words. */
  status: string;
  /** What was chosen when it was set up, as in "2 dice, goal 100". Only like matches share statistics. */
  settings?: string;
  /** Why it stays out of the statistics and the dice panel, if it does, as in "Run by hand". */
  uncounted?: string;
  /** It counts as a win or a loss, but moves no rating: it is all luck, or a side had a head start. */
  isUnrated?: true;
  /** Where two sides start unevenly: what the game's `odds` job takes to give the first one's chance. Ratings allow for it. */
  matchup?: string[];
}

export interface Turn<T extends GameTypes> {
  state: T['state'];
  events: T['event'][];
}

/** The only functions that roll a match's dice. Neither changes its arguments. */
export interface Rules<T extends GameTypes = GameTypes> {
  /** Throws a Refusal for options that the schema allows but the rules do not. */
  setup(options: T['options'], dice: Dice): Turn<T>;
  /** Only ever given a legal action. */
  act(state: T['state'], action: T['action'], dice: Dice): Turn<T>;
  /** For a state that carries a generator of its own: the same position with fresh dice. */
  reseed?(state: T['state'], dice: Dice): T['state'];
}

/** What a two-sided game supplies to be reviewed. Chances are the first side's, with a draw counting half. */
export interface Judge<T extends GameTypes = GameTypes> {
  /** False for estimates. */
  exact: boolean;
  /** Whether its chances are good enough to weigh decisions and to tell luck from skill. */
  grades: boolean;
  /** Asked only of positions that have no outcome yet. */
  chance(state: T['state'], progress: Progress): number;
  /** Who decides here and what each legal action is worth; null where nobody decides. */
  decision?(state: T['state'], progress: Progress): { side: Side; choices: Choice<T['action']>[] } | null;
  /** Why `best` is the best action here, in a sentence. */
  reason?(state: T['state'], best: T['action']): string;
  /** In place of `reason`: the whole of an error in plain words. */
  explain?(state: T['state'], best: T['action'], chosen: T['action']): Explanation;
  /** What the dice did in a step that moved the first side's chance by `luck`. Left out, the log's lines tell it. */
  caption?(events: T['event'][], luck: number): string;
}

/** A step of a match as a review sees it, without the dice to come. Its index is its revision. */
export interface Played<T extends GameTypes = GameTypes> extends Turn<T> {
  /** Null for the opening and for giving up. */
  action: T['action'] | null;
  /** The seat that ended the match by giving up. */
  gaveUp?: number;
}

/** The slow part of a game. It is loaded in the analysis worker only. `dice` are its own, never the match's. */
export interface Analysis<T extends GameTypes = GameTypes> {
  jobs: Tasks<T['jobs']>;
  /** The computer's action where `autoAction` gave none. */
  search?(state: T['state'], dice: Dice, progress: Progress): T['action'] | Promise<T['action']>;
  /** Advice for the person who is to choose. Asking for it marks the match as coached. */
  hint?(state: T['state'], dice: Dice, progress: Progress): unknown;
  /** Given the match's first state, so that it can solve the match once. Null if this match has no review. */
  judge?(first: T['state'], progress: Progress): Judge<T> | null | Promise<Judge<T> | null>;
  /** In place of a judge, for a game that is not weighed one step at a time. It may report the review so far. */
  review?(steps: Played<T>[], progress: Progress<Review>): Review | Promise<Review>;
}

/** Brings the parts of a stored match up one version. A part that is left out stays as it is. */
export interface Migration {
  options?(older: unknown): unknown;
  state?(older: unknown): unknown;
  action?(older: unknown): unknown;
  event?(older: unknown): unknown;
  /** The present rules would play the older steps out differently, so a match file's are not checked against them. */
  changesPlay?: true;
}

/** What the screen is given in place of the whole truth, until the match is over. */
export interface Concealment<T extends GameTypes = GameTypes> {
  options(options: T['options']): T['options'];
  view(state: T['state']): T['view'];
  /** `state` is the one that the event's step led to. */
  event(event: T['event'], state: T['state']): T['event'];
}

export interface Game<T extends GameTypes = GameTypes> {
  /** The first turns a match of rules version 1 into version 2, and so on. Add one whenever a stored shape changes. */
  migrations?: Migration[];
  /** Raise it when reviews would come out differently, so that cached ones are worked out anew. */
  reviewVersion?: number;
  /** Its review is exact and takes a moment, so the statistics may start one. */
  reviewsQuickly?: true;
  schemas: { [Part in 'options' | 'state' | 'action' | 'event']: ZodType<T[Part]> };
  /** A loader in place of the rules keeps them out of main: they then run in a worker. */
  rules: Rules<T> | (() => Promise<Rules<T>>);
  legalActions(state: T['state']): T['action'][];
  /** For legal actions that are too many to list, such as a typed number. */
  allows?(state: T['state'], action: T['action']): boolean;
  /** Whose move it is. On `person` the screen sends actions; on `computer` it asks main to advance. */
  waitingFor(state: T['state']): 'person' | 'computer';
  /** The next action, if it needs neither a person's choice nor a search. `dice` are never the match's. */
  autoAction(state: T['state'], dice: Dice): T['action'] | null;
  /** A seat gives up and the rest play on. Null, or leaving this out, ends the match with that seat last. */
  leave?(state: T['state'], seat: number): Turn<T> | null;
  /** The options of a rematch, where they differ. */
  rematch?(options: T['options']): T['options'];
  /** The options with each person's name replaced, for a rematch after a change of name. */
  renamed?(options: T['options'], nameNow: (name: string) => string): T['options'];
  /** What a screen may see. */
  view(state: T['state']): T['view'];
  conceal?: Concealment<T>;
  outcome(state: T['state']): Outcome | null;
  summary(state: T['state']): Summary;
  /** The one place where an event becomes text. */
  describe(event: T['event'], seats: Seat[]): LogLine[];
  /** Lines that announce the next action. They are in the log before it is taken. */
  prompt?(state: T['state']): LogLine[];
  queries: Tasks<T['queries']>;
  loadAnalysis?(): Promise<Analysis<T>>;
}

/** Stored with each match. */
export function rulesVersion({ migrations = [] }: Pick<Game, 'migrations'>): number {
  return migrations.length + 1;
}

export async function rulesOf<T extends GameTypes>({ rules }: Game<T>): Promise<Rules<T>> {
  return typeof rules === 'function' ? rules() : rules;
}
