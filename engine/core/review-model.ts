// What a review holds. It is plain JSON, and is cached.
import type { Side } from './sides.ts';

export type Grade = 'inaccuracy' | 'mistake' | 'blunder';

export interface Choice<Action = unknown> {
  action: Action;
  label: string;
  /** The chance of winning after this choice, before any dice are rolled. */
  chance: number;
}

/** Chances here are the deciding side's own. */
export interface Decision<Action = unknown> {
  /** The position at which it was made. */
  revision: number;
  side: Side;
  chosen: Choice<Action>;
  best: Choice<Action>;
  choices: Choice<Action>[];
  cost: number;
  grade: Grade | null;
  /** Why the best choice is best, in a sentence. Given for errors only. */
  reason?: string;
  /** Where the match stood, as in "Round 3: 41 to 49". Given for errors only. */
  position?: string;
}

/** Both figures are the first side's. */
export interface Point {
  revision: number;
  chance: number;
  /** What the dice did since the point before. */
  luck: number;
  /** As in "Turn 12". Labelled points are spaced evenly on the chart, whatever their revisions. */
  label?: string;
  /** What the dice did, in words. */
  caption?: string;
}

export interface Account {
  opening: number;
  luck: number;
  cost: number;
  /** Only where both sides choose at once. */
  guesses?: number;
}

export interface Review<Details = unknown> {
  /** False for estimates, which are labelled as such. */
  exact: boolean;
  /** Whether decisions were weighed, and so whether luck is told from skill. */
  graded: boolean;
  points: Point[];
  /** Only where there was more than one thing to do. */
  decisions: Decision[];
  players: [Account, Account];
  /** What only the game's own findings show. */
  details?: Details;
}
