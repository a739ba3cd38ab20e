// What a team battle's review and hint hold, beyond what every review does. Screens use these types.
import type { Choice } from '../../../core/review-model.ts';
import type { Pair, Side } from '../../../core/sides.ts';
import type { TeamAction } from '../model.ts';

/** `share` is how often the best mix takes it. */
export interface MixedChoice extends Choice<TeamAction> {
  share: number;
}

export interface TeamHint {
  choices: MixedChoice[];
  /** Whether it rests on guesses at a hidden team. */
  guessed: boolean;
}

/** Something that the dice did, as in "a critical hit on Chansey", and how likely it was. */
export interface Surprise {
  text: string;
  chance: number;
  favours: Side;
}

/** One choice by each side that has one, and what came of it: a turn, or the sending in of replacements. */
export interface Round {
  turn: number;
  /** The revision before either side chose, and the one after the dice. */
  from: number;
  to: number;
  /** These three are the first side's. */
  chance: number;
  guess: number;
  luck: number;
  /** For each side that had more than one thing to do, the best mix over its decision's choices. */
  mixes: Pair<number[]>;
  /** The least likely first. */
  surprises: Surprise[];
  /** False while only the first quick look has been taken. */
  settled: boolean;
}

export const TALLIED = ['critical', 'miss', 'freeze', 'full-paralysis'] as const;

/** By the side that was moving: its critical hits, its misses, the freezes it caused and its turns lost. */
export type Tally = Record<(typeof TALLIED)[number], { count: number; expected: number }>;

export interface TeamDetails {
  rounds: Round[];
  tallies: Pair<Tally>;
  hidden: boolean;
  /** The side that gave up, if one did. */
  gaveUp: number | null;
}
