// The review of a game of secret choices in sentences, told from the side of its viewpoint.
import type { Decision } from '../../../../engine/core/review-model.ts';
import { lonePerson, type Seat } from '../../../../engine/core/seats.ts';
import { otherSide, type Side } from '../../../../engine/core/sides.ts';
import { capitalize, listOf, percent, plural, shareOfWin } from '../../../../engine/core/words.ts';
import type { Round, RoundDetails, TurnWord } from '../../../../engine/core/rounds.ts';
import type { MatchReview } from '../../../../preload/calls/history.ts';

export type RoundsReview = MatchReview<RoundDetails> & { details: RoundDetails };

const GUESSED = { good: 'guessed right', lucky: 'got away with it', wrong: 'guessed wrong' };
const DECIDING_CAUSES = 3;
const LEAST_SWING = 0.02;
const MOST_SURPRISES = 2;
/** A second reason that weighs this share of the first is named beside it. */
const NEARLY_AS_MUCH = 0.7;

/** One row of the table of figures. `gain` is the viewpoint's. */
interface Reason {
  gain: number;
  words: string;
}

export function decisionsIn({ decisions }: RoundsReview, { from, to }: Round): Decision[] {
  return decisions.filter(({ revision }) => revision >= from && revision < to);
}

/** As in "Switch to Golem", in the middle of a sentence. */
function choosing(label: string): string {
  return label
    .replace(/^Switch to/, 'switching to')
    .replace(/^Send in/, 'sending in')
    .replace(/^Wait$/, 'waiting');
}

/** As in "chose to switch to Golem". */
function toChoose(label: string): string {
  return label.replace(/^(Switch to|Send in|Wait$)/, (verb) => `to ${verb.toLowerCase()}`);
}

/** One of the things that moved the chance. `gain` is the viewpoint's. */
export interface Cause {
  kind: 'luck' | 'guess' | 'choice';
  round: Round;
  gain: number;
  /** What happened, with no figure in it. */
  plain: string;
  /** The subject of the sentence that gives its figure. */
  text: string;
  /** A choice that the review did not grade is never named as having decided the match. */
  isDoubtful?: boolean;
}

export class Teller {
  /** "you", or the name of the side that it is told for. */
  readonly whom: string;
  private readonly side: Side;

  constructor(
    private readonly review: RoundsReview,
    private readonly seats: Seat[],
    private readonly word: TurnWord = 'Turn',
  ) {
    this.side = review.viewpoint;
    this.whom = lonePerson(seats) === this.side ? 'you' : seats[this.side].name;
  }

  private own(share: number): number {
    return this.side === 0 ? share : -share;
  }

  private whose(side: Side): string {
    return side === this.side && lonePerson(this.seats) === side ? 'your' : `${this.seats[side].name}'s`;
  }

  private effect(gain: number): string {
    return `${gain < 0 ? 'cost' : 'gave'} ${this.whom} ${shareOfWin(gain)}`;
  }

  /** 1 if the battle went the viewpoint's way, -1 if not, and 0 for a draw. */
  private get direction(): number {
    return Math.sign(this.own(this.review.points[this.review.points.length - 1].chance - 0.5));
  }

  /** How far a gain led towards the result. */
  private pull(gain: number): number {
    return this.direction === 0 ? Math.abs(gain) : gain * this.direction;
  }

  /** At the start of a sentence. A name keeps its own letters. */
  private subject(side: Side): string {
    return lonePerson(this.seats) === side ? 'You' : this.seats[side].name;
  }

  private luckIn(round: Round): Cause {
    const gain = this.own(round.luck);
    const lucky = gain > 0 ? this.side : otherSide(this.side);
    const surprises = round.surprises.filter(({ favours }) => favours === lucky).slice(0, MOST_SURPRISES);
    const told = surprises.map(({ text, chance }) => `${text}, ${percent(chance, 0)} likely,`).join(' and ');
    const what = surprises.length > 0 ? `: ${listOf(surprises.map(({ text }) => text))}` : '';
    const plain = `${gain > 0 ? 'Good' : 'Bad'} luck for ${this.whom}${what}.`;
    return { kind: 'luck', round, gain, plain, text: told || `the dice of this ${this.word.toLowerCase()}` };
  }

  /** What was chosen, and what to do instead. */
  advice({ side, chosen, best, grade }: Decision): string {
    const better = grade ? 'was better' : 'may have been better';
    return `${this.subject(side)} chose ${toChoose(chosen.label)}; ${choosing(best.label)} ${better}.`;
  }

  causesIn(round: Round): Cause[] {
    const decisions = decisionsIn(this.review, round);
    const choices = decisions.map((decision): Cause => {
      const { side, chosen, best, cost, grade } = decision;
      const text = `${this.whose(side)} choice of ${choosing(chosen.label)} over ${choosing(best.label)}`;
      const gain = side === this.side ? -cost : cost;
      return { kind: 'choice', round, gain, text, plain: this.advice(decision), isDoubtful: !grade };
    });
    const gain = this.own(round.guess);
    const [mine, theirs] = this.side === 0 ? decisions : decisions.toReversed();
    if (!theirs) return [...choices, this.luckIn(round)];
    const met = `${choosing(mine.chosen.label)} against ${choosing(theirs.chosen.label)}`;
    // A choice that the review calls an error must not also be called right.
    const paidOff = mine.grade ? 'lucky' : 'good';
    const kind = gain <= 0 ? 'wrong' : paidOff;
    const text = `a ${kind} guess, ${met},`;
    const plain = `${this.subject(this.side)} ${GUESSED[kind]}: ${met}.`;
    return [...choices, { kind: 'guess', round, gain, text, plain }, this.luckIn(round)];
  }

  /** With its figure. */
  sentence({ text, gain }: Cause): string {
    return `${capitalize(text)} ${this.effect(gain)}.`;
  }

  /** The causes that did most to bring the result about, in the order that they happened. */
  decidingCauses(): Cause[] {
    return this.review.details.rounds
      .flatMap((round) => this.causesIn(round))
      .filter(({ gain, isDoubtful }) => !isDoubtful && this.pull(gain) >= LEAST_SWING)
      .sort((a, b) => this.pull(b.gain) - this.pull(a.gain))
      .slice(0, DECIDING_CAUSES)
      .sort((a, b) => a.round.from - b.round.from);
  }

  private reasons(): Reason[] {
    const { players } = this.review;
    const other = otherSide(this.side);
    const { opening, luck, guesses = 0, cost } = players[this.side];
    return [
      { gain: luck, words: luck > 0 ? 'good luck' : 'bad luck' },
      { gain: -cost, words: `${this.whose(this.side)} own choices` },
      { gain: players[other].cost, words: `${this.whose(other)} choices` },
      { gain: guesses, words: guesses > 0 ? 'good guesses' : 'wrong guesses' },
      { gain: opening - 0.5, words: opening > 0.5 ? 'a better start' : 'a worse start' },
    ];
  }

  /** How it ended. A side that gave up while ahead has not won, and a match that stopped short has no winner. */
  ending(): string {
    const { direction, review } = this;
    const { gaveUp, isCutShort } = review.details;
    const stood = direction === 0 ? 'level' : direction > 0 ? 'ahead' : 'behind';
    if (isCutShort) return `${this.subject(this.side)} stood ${stood} when it stopped.`;
    if (gaveUp === null)
      return direction === 0 ? 'It ended level.' : `${this.subject(this.side)} ${direction > 0 ? 'won' : 'lost'}.`;
    return gaveUp === this.side
      ? `${this.subject(this.side)} gave up while ${stood}.`
      : `${this.subject(otherSide(this.side))} gave up, with ${this.whom} ${stood}.`;
  }

  /** Names what did most to bring the result about, and with it whatever did nearly as much. */
  verdict(): string {
    const reasons = this.reasons().sort((a, b) => this.pull(b.gain) - this.pull(a.gain));
    const most = this.pull(reasons[0].gain);
    // What put a side ahead is no reason for its giving up.
    const gaveUpAhead = this.review.details.gaveUp === (this.direction > 0 ? this.side : otherSide(this.side));
    if (most < LEAST_SWING || gaveUpAhead) return this.ending();
    const named = reasons.filter(({ gain }) => this.pull(gain) >= NEARLY_AS_MUCH * most).map(({ words }) => words);
    const why = named.length === 1 ? `mostly ${named[0]}` : named.map((words) => `partly ${words}`).join(', ');
    return `${this.ending()} ${capitalize(why)}.`;
  }

  /** How the viewpoint played, and what to do instead of its worst error. */
  lesson(): string {
    const { review } = this;
    const errors = review.decisions.filter(({ side, grade }) => side === this.side && grade);
    if (errors.length === 0) return `None of ${this.whose(this.side)} choices was clearly wrong.`;
    const [worst] = errors.sort((a, b) => b.cost - a.cost);
    const turn = review.details.rounds.find(({ to }) => worst.revision < to)?.turn;
    const when = `${this.word.toLowerCase()} ${turn}`;
    const count = `${this.subject(this.side)} made ${plural(errors.length, 'wrong choice')}`;
    return `${count}, ${errors.length === 1 ? 'on' : 'the worst on'} ${when}. ${this.advice(worst)}`;
  }
}
