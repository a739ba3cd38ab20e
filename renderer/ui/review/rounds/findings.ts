import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Side } from '../../../../engine/core/sides.ts';
import { shareOfWin } from '../../../../engine/core/words.ts';
import type { Round, TurnWord } from '../../../../engine/core/rounds.ts';
import type { Reviewed } from '../../match/table.ts';
import { accountsTable, chartTable, momentList, sidesOf, type Moment } from '../findings.ts';
import { showsFigures } from '../figures.ts';
import '../figures.ts';
import { gradeMark, markStyles } from '../marks.ts';
import { settings } from '../../settings.ts';
import { findingsStyles } from '../styles.ts';
import { View } from '../../view.ts';
import './round.ts';
import type { RoundFindings } from './round.ts';
import { swingMark, type MarkedSwing } from './swings.ts';
import { decisionsIn, Teller, type Cause, type RoundsReview } from './teller.ts';

function swingOf({ kind, round, gain }: Cause): MarkedSwing {
  return { revision: round.from, luck: gain, isGuess: kind === 'guess' };
}

/** The luck and the guesses that decided the match, for the chart. Errors have their marks already. */
export function decidingSwings({ review, seats, complete }: Reviewed): MarkedSwing[] {
  const causes = complete ? new Teller(review as RoundsReview, seats).decidingCauses() : [];
  return causes.filter(({ kind }) => kind !== 'choice').map(swingOf);
}

/** Why a game of secret choices was won or lost. The game adds its own `tallies` and `note`. */
@customElement('dh-rounds-findings')
export class RoundsFindings extends View {
  static override styles = [
    markStyles,
    findingsStyles,
    css`
      .verdict {
        font-size: 1.3rem;
      }
      .tables {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
        align-items: start;
        gap: var(--space-3) var(--space-5);
      }
      dh-round-findings {
        padding-block: var(--space-1) var(--space-3);
        border-block: 1px solid var(--line);
      }
    `,
  ];

  @property({ attribute: false }) shown!: Reviewed;
  @property() word: TurnWord = 'Turn';
  @property({ attribute: false }) tallies?: TemplateResult;
  @property() note = '';
  @query('dh-round-findings') private turn!: RoundFindings;

  constructor() {
    super();
    settings.watch(this);
  }

  private get teller(): Teller {
    return new Teller(this.review, this.shown.seats, this.word);
  }

  private get review(): RoundsReview {
    return this.shown.review as RoundsReview;
  }

  private async open({ from }: Round): Promise<void> {
    this.shown.seek(from);
    await new Promise(requestAnimationFrame);
    this.turn.scrollIntoView({ block: 'start' });
  }

  private moment(round: Round, mark: TemplateResult, title: string, text: string): Moment {
    const { revision } = this.shown;
    return {
      mark,
      title,
      text,
      isCurrent: revision >= round.from && revision < round.to,
      open: () => this.open(round),
    };
  }

  private renderErrors(side: Side): TemplateResult {
    const { review, teller } = this;
    const moments = review.details.rounds.flatMap((round) =>
      decisionsIn(review, round).flatMap((decision) => {
        const { grade, cost } = decision;
        if (decision.side !== side || !grade) return [];
        const text = `${teller.advice(decision)}${showsFigures() ? ` It cost ${shareOfWin(cost)}.` : ''}`;
        const mark = gradeMark(grade, side === review.viewpoint);
        return this.moment(round, mark, `${this.word} ${round.turn}, ${grade}.`, text);
      }),
    );
    const none = this.shown.complete ? 'No single choice was clearly wrong.' : 'None so far.';
    return momentList(`Errors by ${this.shown.seats[side].name}`, moments, none);
  }

  /** The same mark as the chart gives it. */
  private markOf(cause: Cause): TemplateResult {
    const { review } = this;
    const isOwn = cause.gain < 0;
    const made = decisionsIn(review, cause.round).find(({ side }) => (side === review.viewpoint) === isOwn);
    return cause.kind === 'choice' && made?.grade ? gradeMark(made.grade, isOwn) : swingMark(swingOf(cause));
  }

  private renderStory(): TemplateResult {
    const { teller } = this;
    const word = this.word.toLowerCase();
    const moments = teller.decidingCauses().map((cause) => {
      const text = showsFigures() ? teller.sentence(cause) : cause.plain;
      return this.moment(cause.round, this.markOf(cause), `${this.word} ${cause.round.turn}.`, text);
    });
    return html`<div class="stack tight">
        <p class="verdict display wrap">${teller.verdict()}</p>
        <p class="wrap">${teller.lesson()}</p>
      </div>
      ${momentList(`The ${word}s that decided it`, moments, `No one ${word} stands out.`)}`;
  }

  override render(): TemplateResult {
    const { review, shown } = this;
    const waiting = `The verdict comes once every ${this.word.toLowerCase()} has been reviewed.`;
    return html`<div class="stack">
      ${shown.complete ? this.renderStory() : html`<p class="small soft">${waiting}</p>`}
      <dh-figures>
        <div class="tables">${accountsTable(shown)} ${this.tallies}</div>
        <p class="small soft">
          Both sides choose at once, so a choice is weighed against the other side's best mix, and Guesses is what was
          gained or lost by the choice that they really made. Own choices also counts those too doubtful to be called
          errors. ${this.note}
        </p>
        ${chartTable(shown)}
      </dh-figures>
      <dh-round-findings .shown=${shown} .word=${this.word}></dh-round-findings>
      ${sidesOf(review).map((side) => this.renderErrors(side))}
    </div>`;
  }
}
