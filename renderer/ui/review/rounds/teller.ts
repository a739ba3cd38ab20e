// The review of a game of secret choices in sentences, told from the side of its viewpoint.
import type { Decision } from '../../../../engine/core/review-model.ts';
import { lonePerson, type Seat } from '../../../../engine/core/seats.ts';
import { otherSide, type Side } from '../../../../engine/core/sides.ts';
import { capitalize, shareOfWin, percent } from '../../../../engine/core/words.ts';
import type { Round, RoundDetails, TurnWord } from '../../../../engine/core/rounds.ts';
import type { MatchReview } from '../../../../preload/calls/history.ts';

export type RoundsReview = MatchReview<RoundDetails> & { details: RoundDetails };

const DECIDING_TURNS = 3;
const LEAST_SWING = 0.02;
const MOST_SURPRISES = 2;

const REASONS = [
  { key: 'luck', subject: 'the dice', won: 'Luck was with', lost: 'Luck was against' },
  {
    key: 'play',
    subject: 'the two sides’ choices',
    won: 'Better choices won it for',
    lost: 'Worse choices lost it for',
  },
  { key: 'guesses', subject: 'guessing', won: 'Good guesses won it for', lost: 'Wrong guesses lost it for' },
  { key: 'teams', subject: 'the matchup', won: 'The teams favoured', lost: 'The teams were against' },
] as const;

export function decisionsIn({ decisions }: RoundsReview, { from, to }: Round): Decision[] {
  return decisions.filter(({ revision }) => revision >= from && revision < to);
}

/** As in "Switch to Golem", in the middle of a sentence. */
export function choosing(label: string): string {
  return label
    .replace(/^Switch to/, 'switching to')
    .replace(/^Send in/, 'sending in')
    .replace(/^Wait$/, 'waiting');
}

/** One of the things that moved the chance. `gain` is the viewpoint's. */
export interface Cause {
  kind: 'luck' | 'guess' | 'choice';
  round: Round;
  gain: number;
  text: string;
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

  private luckIn(round: Round): Cause {
    const gain = this.own(round.luck);
    const lucky = gain > 0 ? this.side : otherSide(this.side);
    const surprises = round.surprises.filter(({ favours }) => favours === lucky).slice(0, MOST_SURPRISES);
    const told = surprises.map(({ text, chance }) => `${text}, ${percent(chance, 0)} likely,`).join(' and ');
    return { kind: 'luck', round, gain, text: told || `the dice of this ${this.word.toLowerCase()}` };
  }

  causesIn(round: Round): Cause[] {
    const decisions = decisionsIn(this.review, round);
    const choices = decisions.map(({ side, chosen, best, cost }): Cause => {
      const text = `${this.whose(side)} choice of ${choosing(chosen.label)} over ${choosing(best.label)}`;
      return { kind: 'choice', round, gain: side === this.side ? -cost : cost, text };
    });
    const gain = this.own(round.guess);
    const [mine, theirs] = this.side === 0 ? decisions : decisions.toReversed();
    if (!theirs) return [...choices, this.luckIn(round)];
    const text = `a ${gain > 0 ? 'good' : 'wrong'} guess, ${choosing(mine.chosen.label)} against ${choosing(theirs.chosen.label)},`;
    return [...choices, { kind: 'guess', round, gain, text }, this.luckIn(round)];
  }

  sentence({ text, gain }: Cause): string {
    return `${capitalize(text)} ${this.effect(gain)}.`;
  }

  /** The turns that did most to bring the result about, each by its largest cause, in the order that they happened. */
  decidingTurns(): Cause[] {
    const { rounds } = this.review.details;
    return [...new Set(rounds.map(({ turn }) => turn))]
      .map((turn) => {
        const causes = rounds
          .filter((round) => round.turn === turn)
          .flatMap((round) => this.causesIn(round))
          .sort((a, b) => this.pull(b.gain) - this.pull(a.gain));
        return { cause: causes[0], swing: this.pull(causes.reduce((sum, { gain }) => sum + gain, 0)) };
      })
      .filter(({ swing }) => swing >= LEAST_SWING)
      .sort((a, b) => b.swing - a.swing)
      .slice(0, DECIDING_TURNS)
      .map(({ cause }) => cause)
      .sort((a, b) => a.round.from - b.round.from);
  }

  private headline({ won, lost }: (typeof REASONS)[number]): string {
    const { direction, seats, review } = this;
    const { gaveUp } = review.details;
    if (gaveUp === null) return direction === 0 ? 'It ended level' : `${direction > 0 ? won : lost} ${this.whom}`;
    const chance = Math.abs(gaveUp - review.points[review.points.length - 1].chance);
    return `${lonePerson(seats) === gaveUp ? 'You' : seats[gaveUp].name} gave up at ${percent(chance, 0)} to win`;
  }

  /** Names what did most for the winner, and then the largest of the rest. */
  verdict(): string {
    const { players } = this.review;
    const { opening, luck, guesses = 0, cost } = players[this.side];
    const gains = { luck, guesses, play: players[otherSide(this.side)].cost - cost, teams: opening - 0.5 };
    const [main, ...rest] = REASONS.toSorted((a, b) => this.pull(gains[b.key]) - this.pull(gains[a.key]));
    const [next] = rest.sort((a, b) => Math.abs(gains[b.key]) - Math.abs(gains[a.key]));
    const also = `, and ${next.subject} ${this.effect(gains[next.key]).replace(' of a win', '')}`;
    const isWorthSaying = Math.abs(gains[next.key]) >= LEAST_SWING;
    return `${this.headline(main)}: ${main.subject} ${this.effect(gains[main.key])}${isWorthSaying ? also : ''}.`;
  }
}
