import type { TemplateResult } from 'lit';
import type { GameTypes } from '../../../engine/core/game.ts';
import type { Outcome, Seat } from '../../../engine/core/seats.ts';
import type { MatchReview } from '../../../preload/calls/history.ts';
import type { MatchAt } from '../../../preload/calls/matches.ts';
import type { Swing } from '../review/moments.ts';
import type { Sound } from '../sound.ts';

export interface Controls<T extends GameTypes = GameTypes> {
  /** The position that the player is looking at. */
  at: MatchAt;
  /** A person is to choose, and every event has been shown. */
  canAct: boolean;
  /** The computer is to move. */
  thinking: boolean;
  autoplay: boolean;
  /** While events are playing it finishes them, and then acts if the table's `keepsChoice` says so. */
  act(action: T['action']): void;
  /** Call it as soon as advice is shown. A hint from `hintJob` needs no such call. */
  markCoached(): void;
  /** Plays one automatic action. */
  advance(): void;
  /** Shows what is queued at once, and plays on until a person must choose. */
  skip(): void;
  toggleAutoplay(): void;
}

/** What a board shows at one moment, in a live match or a replay. */
export interface Stage<T extends GameTypes = GameTypes> {
  options: T['options'];
  seats: Seat[];
  /** It was played here and counts: it is no practice, puzzle or match from a file. */
  isForReal: boolean;
  /** In a puzzle, the seat whose choice is asked for. */
  asked?: number;
  /** As of `event`. */
  view: T['view'];
  /** The event that was shown last. */
  event: T['event'] | null;
  /** Grows with each event shown. Start an animation when it changes. */
  beat: number;
  /** What is leading up to the next event, such as its die in the air. `view` and the log do not have its result yet. */
  cause: { name: string; event: T['event'] } | null;
  /** No event is waiting, so `view` is a real position. */
  settled: boolean;
  /** Null until the last event has been shown. */
  outcome: Outcome | null;
  /** Null in a replay and once the match is over. */
  controls: Controls<T> | null;
}

interface Dwell {
  /** How long it lasts at normal speed. */
  ms: number;
  sound?: Sound;
}

/** How an event is shown: its causes one after another, and only then its result. */
export interface Cue extends Dwell {
  /** Each is named as its game likes, as in `die` and then `blow`. */
  causes?: (Dwell & { name: string })[];
}

/** A review, and where its replay stands. */
export interface Reviewed<Details = unknown> {
  review: MatchReview<Details>;
  /** False while it is still filling in. */
  complete: boolean;
  seats: Seat[];
  revision: number;
  seek(revision: number): void;
}

/** How one kind of match looks. */
export interface Table<T extends GameTypes = GameTypes> {
  /** One element, which is given the board's whole area. */
  board(stage: Stage<T>): TemplateResult;
  /** Copies the results that an event carries into the view. It holds no rule. */
  apply(view: T['view'], event: T['event']): T['view'];
  cue(event: T['event']): Cue;
  /**
   * Whether a press made while `shown` was on the board still means the same at `next`, where a person is to choose.
   * Left out, it does unless the match has two people. An action that has become illegal is dropped in any case.
   */
  keepsChoice?(shown: T['view'], next: T['view'], action: T['action'] | null): boolean;
  /** Shown above the log, in a live match. */
  aside?(stage: Stage<T>): TemplateResult;
  /** In place of the shared findings, beside the board of a review. */
  findings?(shown: Reviewed): TemplateResult;
  /** What the chart marks, if its findings name other moments than the largest swings of luck. */
  swings?(shown: Reviewed): Swing[];
  /** In place of `board` in a review, for a game that shows the better play on it. */
  reviewBoard?(stage: Stage<T>, shown: Reviewed): TemplateResult;
  /** More buttons under the findings of a review. */
  reviewTools?(stage: Stage<T>, at: MatchAt): TemplateResult;
  /** In place of a practice match of the same kind, for **Play from here**. `seat` is the one that the review is told for. */
  playFrom?(stage: Stage<T>, seat: number): unknown;
  /** More buttons for a finished match that was played here, not for practice. */
  afterwards?(stage: Stage<T>): TemplateResult;
  /** What must be done before such a match can have a rematch, if anything. `run` gives whether it worked. */
  beforeRematch?(stage: Stage<T>): { label: string; run(): Promise<boolean> } | null;
  /** For a match that is one of a series: where its result leads, in place of a rematch and a new match. */
  onward?(stage: Stage<T>): { label: string; path: string[] };
  /** No new match of this kind is started, so there is no rematch. */
  retired?: true;
  /** What giving up means here, beyond a loss. */
  giveUpNote?: string;
  /** Where a new match is set up, if not on the game's first screen. */
  lobby?: string[];
}
