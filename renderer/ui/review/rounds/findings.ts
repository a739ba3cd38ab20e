import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Side } from '../../../../engine/core/sides.ts';
import { shareOfWin, capitalize } from '../../../../engine/core/words.ts';
import type { Round, TurnWord } from '../../../../engine/core/rounds.ts';
import type { Reviewed } from '../../match/table.ts';
import { accountsTable, chartTable, momentList, sidesOf, type Moment } from '../findings.ts';
import { gradeMark, luckMark, markStyles } from '../marks.ts';
import type { Swing } from '../moments.ts';
import { findingsStyles } from '../styles.ts';
import { View } from '../../view.ts';
import './round.ts';
import type { RoundFindings } from './round.ts';
import { decisionsIn, Teller, choosing, type RoundsReview } from './teller.ts';

/** The turns that decided the match, for the chart. */
export function decidingSwings({ review, seats, complete }: Reviewed): Swing[] {
  const causes = complete ? new Teller(review as RoundsReview, seats).decidingTurns() : [];
  return causes.map(({ round, gain }) => ({ revision: round.from, luck: gain }));
}

/** Why a game of secret choices was won or lost. The game adds its own `tallies` and `note`. */
@customElement('dh-rounds-findings')
export class RoundsFindings extends View {
  static override styles = [
    markStyles,
    findingsStyles,
    css`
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
    const { review } = this;
    const moments = review.details.rounds.flatMap((round) =>
      decisionsIn(review, round).flatMap(({ side: by, grade, chosen, best, cost }) => {
        if (by !== side || !grade) return [];
        const text = `${capitalize(choosing(chosen.label))} cost ${shareOfWin(cost)}. Better: ${choosing(best.label)}.`;
        return this.moment(
          round,
          gradeMark(grade, side === review.viewpoint),
          `${this.word} ${round.turn}, ${grade}.`,
          text,
        );
      }),
    );
    const none = this.shown.complete
      ? 'No single choice was clearly wrong. Doubtful ones still count under Own choices.'
      : 'None so far.';
    return momentList(`Errors by ${this.shown.seats[side].name}`, moments, none);
  }

  private renderStory(): TemplateResult {
    const teller = new Teller(this.review, this.shown.seats, this.word);
    const word = this.word.toLowerCase();
    const moments = teller
      .decidingTurns()
      .map((cause) =>
        this.moment(cause.round, luckMark(cause.gain), `${this.word} ${cause.round.turn}.`, teller.sentence(cause)),
      );
    return html`<p class="verdict display wrap">${teller.verdict()}</p>
      ${momentList(`The ${word}s that decided it`, moments, `No one ${word} stands out.`)}`;
  }

  override render(): TemplateResult {
    const { review, shown } = this;
    return html`<div class="stack">
      ${shown.complete ? this.renderStory() : html`<p class="small soft">The review is going through the match, one ${this.word.toLowerCase()} at a time.</p>`}
      <dh-round-findings .shown=${shown} .word=${this.word}></dh-round-findings>
      ${accountsTable(shown)} ${this.tallies} ${sidesOf(review).map((side) => this.renderErrors(side))}
      <p class="small soft">
        Both sides choose at once, so a choice is weighed against the other side's best mix, and Guesses is what was
        gained or lost by the choice that they really made. ${this.note}
      </p>
      ${chartTable(shown)}
    </div>`;
  }
}
