// What a team battle's review and hint hold, beyond what every review does. Screens use these types.
import type { Choice } from '../../../core/review-model.ts';
import type { RoundDetails } from '../../../core/rounds.ts';
import type { Pair } from '../../../core/sides.ts';
import type { TeamAction } from '../model.ts';

/** `share` is how often the best mix takes it. */
export interface MixedChoice extends Choice<TeamAction> {
  share: number;
}

export interface TeamHint {
  choices: MixedChoice[];
  /** Whether it rests on guesses at a hidden team. */
  guessed: boolean;
  /** Why the best choice is best. */
  reason: string;
}

export const TALLIED = ['critical', 'miss', 'freeze', 'full-paralysis'] as const;

/** By the side that was moving: its critical hits, its misses, the freezes it caused and its turns lost. */
export type Tally = Record<(typeof TALLIED)[number], { count: number; expected: number }>;

/** What was wrong with a choice: it stayed in when a switch was better, it used the wrong attack, and so on. */
export type ErrorKind =
  | 'replacement'
  | 'explosion'
  | 'stayed'
  | 'switched'
  | 'switch-target'
  | 'attack'
  | 'no-attack'
  | 'no-healing'
  | 'no-support';

export interface TeamDetails extends RoundDetails {
  /** By side, one for each graded choice, in order. */
  errorKinds: Pair<ErrorKind[]>;
  tallies: Pair<Tally>;
  hidden: boolean;
}
