import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Side } from '../../../../../engine/core/sides.ts';
import { shareOfWin, capitalize } from '../../../../../engine/core/words.ts';
import type { Round, Tally } from '../../../../../engine/pokemon/teams/review/model.ts';
import type { Reviewed } from '../../../../ui/match/table.ts';
import {
  accountsTable,
  chartTable,
  momentList,
  sidesOf,
  sidesTable,
  type Moment,
} from '../../../../ui/review/findings.ts';
import { gradeMark, luckMark, markStyles } from '../../../../ui/review/marks.ts';
import type { Swing } from '../../../../ui/review/moments.ts';
import { findingsStyles } from '../../../../ui/review/styles.ts';
import { View } from '../../../../ui/view.ts';
import './turn.ts';
import type { TurnFindings } from './turn.ts';
import { decisionsIn, Teller, choosing, type TeamReview } from './words.ts';

const TALLY_LABELS: Record<keyof Tally, string> = {
  critical: 'Critical hits',
  miss: 'Misses',
  freeze: 'Foes frozen',
  'full-paralysis': 'Fully paralysed',
};

/** The turns that decided the battle, for the chart. */
export function decidingSwings({ review, seats, complete }: Reviewed): Swing[] {
  const causes = complete ? new Teller(review as TeamReview, seats).decidingTurns() : [];
  return causes.map(({ round, gain }) => ({ revision: round.from, luck: gain }));
}

/** Why a team battle was won or lost. */
@customElement('dh-team-findings')
export class TeamFindings extends View {
  static override styles = [
    markStyles,
    findingsStyles,
    css`
      dh-team-turn {
        padding-block: var(--space-1) var(--space-3);
        border-block: 1px solid var(--line);
      }
    `,
  ];

  @property({ attribute: false }) shown!: Reviewed;
  @query('dh-team-turn') private turn!: TurnFindings;

  private get review(): TeamReview {
    return this.shown.review as TeamReview;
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

  private renderTallies(): TemplateResult {
    const { tallies } = this.review.details;
    const figure = ({ count, expected }: Tally['miss']): TemplateResult =>
      html`<b>${count}</b> <span class="soft">(${expected.toFixed(1)})</span>`;
    return sidesTable(
      this.shown,
      'Dice (expected)',
      Object.entries(TALLY_LABELS).map(([kind, label]) => [
        label,
        (side) => figure(tallies[side][kind as keyof Tally]),
      ]),
    );
  }

  private renderErrors(side: Side): TemplateResult {
    const { review } = this;
    const moments = review.details.rounds.flatMap((round) =>
      decisionsIn(review, round).flatMap(({ side: by, grade, chosen, best, cost }) => {
        if (by !== side || !grade) return [];
        const text = `${capitalize(choosing(chosen.label))} cost ${shareOfWin(cost)}. Better: ${choosing(best.label)}.`;
        return this.moment(round, gradeMark(grade, side === review.viewpoint), `Turn ${round.turn}, ${grade}.`, text);
      }),
    );
    const none = this.shown.complete
      ? 'No single choice was clearly wrong. Doubtful ones still count under Own choices.'
      : 'None so far.';
    return momentList(`Errors by ${this.shown.seats[side].name}`, moments, none);
  }

  private renderStory(): TemplateResult {
    const teller = new Teller(this.review, this.shown.seats);
    const moments = teller
      .decidingTurns()
      .map((cause) =>
        this.moment(cause.round, luckMark(cause.gain), `Turn ${cause.round.turn}.`, teller.sentence(cause)),
      );
    return html`<p class="verdict display wrap">${teller.verdict()}</p>
      ${momentList('The turns that decided it', moments, 'No one turn stands out.')}`;
  }

  override render(): TemplateResult {
    const { review, shown } = this;
    return html`<div class="stack">
      ${shown.complete ? this.renderStory() : html`<p class="small soft">Expert is going through the battle, turn by turn.</p>`}
      <dh-team-turn .shown=${shown}></dh-team-turn>
      ${accountsTable(shown)} ${this.renderTallies()} ${sidesOf(review).map((side) => this.renderErrors(side))}
      <p class="small soft">
        All chances are Expert's estimates. Both sides choose at once, so a choice is weighed against the other side's
        best mix, and Guesses is what was gained or lost by the choice that they really made.
        ${review.details.hidden ? 'The figures know both teams, but a choice is called an error only if it also looked wrong from what could be seen.' : ''}
      </p>
      ${chartTable(shown)}
    </div>`;
  }
}
