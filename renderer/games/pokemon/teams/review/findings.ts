import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { otherSide, type Side } from '../../../../../engine/core/sides.ts';
import { shareOfWin } from '../../../../../engine/core/words.ts';
import type { Round, Tally } from '../../../../../engine/pokemon/teams/review/model.ts';
import { percent, signed } from '../../../../ui/format.ts';
import type { Reviewed } from '../../../../ui/match/table.ts';
import { gradeMark, luckMark, markStyles } from '../../../../ui/review/marks.ts';
import { ownChance } from '../../../../ui/review/moments.ts';
import { findingsStyles } from '../../../../ui/review/styles.ts';
import { View } from '../../../../ui/view.ts';
import './turn.ts';
import type { TurnFindings } from './turn.ts';
import { decisionsIn, Teller, type TeamReview } from './words.ts';

const TALLY_LABELS: Record<keyof Tally, string> = {
  critical: 'Critical hits',
  miss: 'Misses',
  freeze: 'Foes frozen',
  'full-paralysis': 'Fully paralysed',
};

const change = (share: number): string => `${signed(100 * share)}%`;

/** Why a team battle was won or lost. */
@customElement('dh-team-findings')
export class TeamFindings extends View {
  static override styles = [
    markStyles,
    findingsStyles,
    css`
      thead th:first-child {
        width: 7.8em;
      }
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

  /** The viewpoint first. */
  private get sides(): Side[] {
    return [this.review.viewpoint, otherSide(this.review.viewpoint)];
  }

  private async open({ from }: Round): Promise<void> {
    this.shown.seek(from);
    await new Promise(requestAnimationFrame);
    this.turn.scrollIntoView({ block: 'start' });
  }

  private moment(round: Round, mark: TemplateResult, title: string, text: string): TemplateResult {
    const { revision } = this.shown;
    return html`<li>
      <button
        class="quiet"
        aria-current=${revision >= round.from && revision < round.to}
        @click=${() => this.open(round)}
      >
        ${mark}<span class="grow wrap"><b>${title}</b> ${text}</span>
      </button>
    </li>`;
  }

  private list(heading: string, moments: TemplateResult[], otherwise: string): TemplateResult {
    return html`<div class="stack tight">
      <h3 class="eyebrow wrap">${heading}</h3>
      ${
        moments.length > 0
          ? html`<ul aria-label=${heading}>
              ${moments}
            </ul>`
          : html`<p class="small">${otherwise}</p>`
      }
    </div>`;
  }

  private table(heading: string, rows: [label: string, figure: (side: Side) => unknown][]): TemplateResult {
    return html`<table class="small" aria-label=${heading}>
      <thead>
        <tr>
          <th>${heading}</th>
          ${this.sides.map((side) => html`<th class="clip">${this.shown.seats[side].name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([label, figure]) =>
            html`<tr>
              <th scope="row">${label}</th>
              ${this.sides.map((side) => html`<td class="number">${figure(side)}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>`;
  }

  private renderAccounts(): TemplateResult {
    const { players, points } = this.review;
    const end = points[points.length - 1].chance;
    return this.table('Share of a win', [
      ['At the start', (side) => percent(players[side].opening, 0)],
      ['Luck', (side) => change(players[side].luck)],
      ['Guesses', (side) => change(players[side].guesses ?? 0)],
      ['Own choices', (side) => change(-players[side].cost)],
      ['Their choices', (side) => change(players[otherSide(side)].cost)],
      ['At the end', (side) => html`<b>${percent(side === 0 ? end : 1 - end, 0)}</b>`],
    ]);
  }

  private renderTallies(): TemplateResult {
    const { tallies } = this.review.details;
    const figure = ({ count, expected }: Tally['miss']): TemplateResult =>
      html`<b>${count}</b> <span class="soft">(${expected.toFixed(1)})</span>`;
    return this.table(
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
        const text = `${chosen.label} cost ${shareOfWin(cost)}. Better: ${best.label}.`;
        return this.moment(round, gradeMark(grade, side === review.viewpoint), `Turn ${round.turn}, ${grade}.`, text);
      }),
    );
    const none = this.shown.complete ? 'None that the search is sure of.' : 'None so far.';
    return this.list(`Errors by ${this.shown.seats[side].name}`, moments, none);
  }

  private renderStory(): TemplateResult {
    const teller = new Teller(this.review, this.shown.seats);
    const moments = teller
      .decidingTurns()
      .map((cause) =>
        this.moment(cause.round, luckMark(cause.gain), `Turn ${cause.round.turn}.`, teller.sentence(cause)),
      );
    return html`<p class="verdict display wrap">${teller.verdict()}</p>
      ${this.list('The turns that decided it', moments, 'No one turn stands out.')}`;
  }

  private renderChartTable(): TemplateResult {
    const { review } = this;
    return html`<details>
      <summary>Show the chart as a table</summary>
      <table class="small">
        <thead>
          <tr>
            <th>Before</th>
            <th class="clip">${this.shown.seats[review.viewpoint].name}</th>
          </tr>
        </thead>
        <tbody>
          ${review.points.map(
            ({ label, chance }) =>
              html`<tr>
                <th scope="row">${label}</th>
                <td>${percent(ownChance(review, chance), 0)}</td>
              </tr>`,
          )}
        </tbody>
      </table>
    </details>`;
  }

  override render(): TemplateResult {
    const { review, shown } = this;
    return html`<div class="stack">
      ${shown.complete ? this.renderStory() : html`<p class="small soft">Expert is going through the battle, turn by turn.</p>`}
      <dh-team-turn .shown=${shown}></dh-team-turn>
      ${this.renderAccounts()} ${this.renderTallies()} ${this.sides.map((side) => this.renderErrors(side))}
      <p class="small soft">
        All chances are Expert's estimates. Both sides choose at once, so a choice is weighed against the other side's
        best mix, and a guess is what came of the two meeting.
        ${review.details.hidden ? 'The figures know both teams, but a choice is called an error only if it also looked wrong from what could be seen.' : ''}
      </p>
      ${guard([review], () => this.renderChartTable())}
    </div>`;
  }
}
