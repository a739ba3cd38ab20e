// What a review holds. It is plain JSON, and is cached.
import type { Side } from './sides.ts';

export type Grade = 'inaccuracy' | 'mistake' | 'blunder';

export interface Choice<Action = unknown> {
  action: Action;
  label: string;
  /** The chance of winning after this choice, before any dice are rolled. */
  chance: number;
}

/** An error in plain words. */
export interface Explanation {
  /** Its kind, to follow a name: "stopped too early". */
  habit: string;
  /** What was done, to follow a name: "held at 13". */
  did: string;
  /** What to do next time: "keep rolling to 21". */
  instead: string;
  /** Why the best choice is best, in a sentence. */
  reason: string;
  /** All that the choice depended on. */
  position: string;
}

/** Chances here are the deciding side's own. Only errors are explained. */
export interface Decision<Action = unknown> extends Partial<Explanation> {
  /** The position at which it was made. */
  revision: number;
  side: Side;
  chosen: Choice<Action>;
  best: Choice<Action>;
  choices: Choice<Action>[];
  cost: number;
  grade: Grade | null;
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
  /** What its points chart, as a share, if not the chance of winning. As in "The party’s health". */
  measure?: string;
  points: Point[];
  /** Only where there was more than one thing to do. */
  decisions: Decision[];
  players: [Account, Account];
  /** Side 0's opening chance in an even game, if it is not a half. */
  fairShare?: number;
  /** With more than two seats: a review for each, as side 0 against all the rest. This one is then the first seat's. */
  bySeat?: Review[];
  /** What only the game's own findings show. */
  details?: Details;
}
