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
}

export const TALLIED = ['critical', 'miss', 'freeze', 'full-paralysis'] as const;

/** By the side that was moving: its critical hits, its misses, the freezes it caused and its turns lost. */
export type Tally = Record<(typeof TALLIED)[number], { count: number; expected: number }>;

export interface TeamDetails extends RoundDetails {
  tallies: Pair<Tally>;
  hidden: boolean;
}
