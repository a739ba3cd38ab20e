import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import backIcon from '~icons/lucide/chevron-left';
import forwardIcon from '~icons/lucide/chevron-right';
import type { Decision } from '../../../../engine/core/review-model.ts';
import { capitalize } from '../../../../engine/core/words.ts';
import type { Round, TurnWord } from '../../../../engine/core/rounds.ts';
import { iconButton } from '../../icon.ts';
import type { Reviewed } from '../../match/table.ts';
import { gradeMark, markStyles } from '../marks.ts';
import { View } from '../../view.ts';
import { choicesTable, choiceStyles } from './choices.ts';
import { decisionsIn, Teller, type RoundsReview } from './teller.ts';

const LEAST_TOLD = 0.02;

/** The turn that the replay stands at: what each side could have chosen, and what came of it. */
@customElement('dh-round-findings')
export class RoundFindings extends View {
  static override styles = [
    markStyles,
    choiceStyles,
    css`
      h3 {
        font-size: var(--text-m);
      }
    `,
  ];

  @property({ attribute: false }) shown!: Reviewed;
  @property() word: TurnWord = 'Turn';

  private renderDecision(round: Round, { side, choices, chosen, grade }: Decision): TemplateResult {
    const mixed = choices.map((choice, index) => ({ ...choice, share: round.mixes[side][index] }));
    const played = choices.findIndex(({ action }) => JSON.stringify(action) === JSON.stringify(chosen.action));
    const tag = grade
      ? html`${gradeMark(grade, side === this.shown.review.viewpoint)}<span class="unseen"
            >Played: ${capitalize(grade)}</span
          >`
      : html`<span class="tag soft">played</span>`;
    return choicesTable(this.shown.seats[side].name, mixed, (index) => (index === played ? tag : undefined));
  }

  private renderRound(review: RoundsReview, round: Round): TemplateResult {
    const teller = new Teller(review, this.shown.seats, this.word);
    const causes = teller.causesIn(round).filter(({ gain }) => Math.abs(gain) >= LEAST_TOLD);
    const decisions = decisionsIn(review, round);
    return html`${round.settled ? '' : html`<p class="small soft">A first look only. The figures will settle shortly.</p>`}
    ${causes.map((cause) => html`<p class="small wrap">${teller.sentence(cause)}</p>`)}
    ${decisions.length === 0 ? html`<p class="small soft">Neither side had a choice to make.</p>` : ''}
    ${(review.viewpoint === 0 ? decisions : decisions.toReversed()).map((made) => this.renderDecision(round, made))}`;
  }

  override render(): TemplateResult {
    const { revision, seek } = this.shown;
    const review = this.shown.review as RoundsReview;
    const { rounds } = review.details;
    const index = rounds.findIndex(({ to }) => revision < to);
    const round: Round | undefined = rounds[index];
    const previous = index < 0 ? rounds.at(-1) : rounds[index - 1];
    const word = this.word.toLowerCase();
    const title = round ? `${round.turn === previous?.turn ? `After ${word}` : this.word} ${round.turn}` : 'The end';
    return html`<section class="stack tight" aria-label="Choices">
      <div class="row tight">
        <h3 class="grow">${title}</h3>
        ${iconButton(backIcon, `Previous ${word}`, () => seek(previous?.from ?? 0), !previous)}
        ${iconButton(forwardIcon, `Next ${word}`, () => seek(round?.to ?? revision), !round)}
      </div>
      ${round ? this.renderRound(review, round) : html`<p class="small soft">Go to any ${word} to see what each choice was worth.</p>`}
    </section>`;
  }
}
