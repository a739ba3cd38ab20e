import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { shareOfWin, percent } from '../../../engine/core/words.ts';
import type { ExpeditionDetails, Lapse } from '../../../engine/expedition/types.ts';
import type { Reviewed } from '../../ui/match/table.ts';
import { chartTable } from '../../ui/review/findings.ts';
import { gradeMark, markStyles } from '../../ui/review/marks.ts';
import { chanceAt } from '../../ui/review/moments.ts';
import { View } from '../../ui/view.ts';
import { adviceInWords, adviceStyles } from './hint.ts';

const MOST_LAPSES = 8;

export const detailsOf = ({ review }: Reviewed): ExpeditionDetails => review.details as ExpeditionDetails;

/** The rounds and picks that cost most, and the run fight by fight. */
@customElement('dh-expedition-findings')
export class ExpeditionFindings extends View {
  static override styles = [
    markStyles,
    adviceStyles,
    css`
      li > button {
        justify-content: start;
        width: 100%;
        padding: 4px 6px;
        font-size: var(--text-s);
        font-weight: 450;
        text-align: start;
        white-space: normal;
      }
      li:has(> [aria-current='true']) {
        border-radius: var(--radius-s);
        background: var(--accent-soft);
      }
      li > .stack {
        padding: 0 6px 6px;
      }
      th,
      td {
        padding: 2px;
      }
      th button {
        font-weight: 450;
        text-align: start;
        white-space: normal;
      }
    `,
  ];

  @property({ attribute: false }) shown!: Reviewed;

  private renderLapse({ revision, title, cost, health, played, better }: Lapse): TemplateResult {
    const isCurrent = revision === this.shown.revision;
    const grade = this.shown.review.decisions.find((decision) => decision.revision === revision)?.grade;
    return html`<li>
      <button class="quiet" aria-current=${isCurrent} @click=${() => this.shown.seek(revision)}>
        ${grade ? gradeMark(grade) : ''}
        <span
          ><b>${title}</b> cost
          ${shareOfWin(cost)}${health >= 1 ? `, or about ${Math.round(health)} health` : ''}.</span
        >
      </button>
      ${
        isCurrent
          ? html`<div class="stack tight">
              <p class="small wrap">You chose: ${played}.</p>
              <p class="small">Better, and ${better.steps.length > 1 ? 'numbered' : 'starred'} on the board:</p>
              ${adviceInWords(better)}
            </div>`
          : ''
      }
    </li>`;
  }

  override render(): TemplateResult {
    const { review, complete, seek } = this.shown;
    const { lapses, fights } = detailsOf(this.shown);
    const { opening, luck, cost } = review.players[0];
    const worst = lapses.toSorted((a, b) => b.cost - a.cost).slice(0, MOST_LAPSES);
    return html`<div class="stack">
      <p class="display" ?hidden=${!complete}>
        The expert would have set out with an estimated ${percent(opening, 0)} to win. Your choices cost you
        ${shareOfWin(cost)}, and the dice and the road ${luck > 0 ? 'gave' : 'cost'} you ${shareOfWin(Math.abs(luck))}.
      </p>
      <div class="stack tight">
        <h3 class="eyebrow">What cost most</h3>
        ${complete && worst.length === 0 ? html`<p class="small">No round or pick was clearly worse than the expert’s.</p>` : ''}
        <ul aria-label="What cost most">
          ${worst.map((lapse) => this.renderLapse(lapse))}
        </ul>
      </div>
      <table class="small">
        <thead>
          <tr>
            <th>Fight</th>
            <th>Health</th>
            <th>To win</th>
          </tr>
        </thead>
        <tbody>
          ${fights.map(
            ({ revision, foe, health, lost }, index) =>
              html`<tr>
                <th scope="row">
                  <button class="quiet small" @click=${() => seek(revision)}>${index + 1}. ${foe}</button>
                </th>
                <td>${health}→${health - lost}</td>
                <td>${percent(chanceAt(review, revision), 0)}</td>
              </tr>`,
          )}
        </tbody>
      </table>
      <p class="small soft">
        Chances are estimates of the expert’s own. A choice is listed only if a second, longer search finds it clearly
        worse; smaller slips count as luck.
      </p>
      ${chartTable(this.shown)}
    </div>`;
  }
}
