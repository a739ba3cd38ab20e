import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import backIcon from '~icons/lucide/chevron-left';
import forwardIcon from '~icons/lucide/chevron-right';
import type { Decision } from '../../../../engine/core/review-model.ts';
import { capitalize } from '../../../../engine/core/words.ts';
import type { Round, TurnWord } from '../../../../engine/core/rounds.ts';
import { iconButton } from '../../icon.ts';
import type { Reviewed } from '../../match/table.ts';
import { settings } from '../../settings.ts';
import { showsFigures } from '../figures.ts';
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
      .both {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(250px, 100%), 1fr));
        align-items: start;
        gap: var(--space-2) var(--space-4);
      }
    `,
  ];

  @property({ attribute: false }) shown!: Reviewed;
  @property() word: TurnWord = 'Turn';

  constructor() {
    super();
    settings.watch(this);
  }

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
    const made = decisionsIn(review, round);
    const decisions = review.viewpoint === 0 ? made : made.toReversed();
    const told = (decision: Decision): TemplateResult => {
      const { side, chosen, reason = '' } = decision;
      return html`<p class="small wrap"><b>${this.shown.seats[side].name}: ${chosen.label}.</b> ${reason}</p>`;
    };
    return html`${round.settled ? '' : html`<p class="small soft">A first look only. It will settle shortly.</p>`}
      ${decisions.map(told)} ${round.notes?.map((note) => html`<p class="small soft wrap">${note}</p>`)}
      ${decisions.length === 0 && !round.notes ? html`<p class="small soft">Neither side had a choice to make.</p>` : ''}
      ${causes.map((cause) => html`<p class="small wrap">${showsFigures() ? teller.sentence(cause) : cause.plain}</p>`)}
      <div class="both">
        ${showsFigures() ? decisions.map((decision) => this.renderDecision(round, decision)) : ''}
      </div>`;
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
