import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { sumBy } from '../../../engine/core/numbers.ts';
import { plural } from '../../../engine/core/words.ts';
import type { ExpeditionDetails, GradedFight, Lapse } from '../../../engine/expedition/types.ts';
import type { Reviewed } from '../../ui/match/table.ts';
import { View } from '../../ui/view.ts';
import { adviceInWords, adviceStyles } from './hint.ts';

export const detailsOf = ({ review }: Reviewed): ExpeditionDetails => review.details as ExpeditionDetails;

const GRADES: Record<GradedFight['grade'], [word: string, tone: string]> = {
  better: ['Better', 'good'],
  level: ['Level', ''],
  costly: ['Costly', 'bad'],
  dear: ['Very costly', 'bad'],
  delegated: ['Handed over', 'soft'],
};

function verdictOn(all: GradedFight[]): string {
  const fights = all.filter(({ grade }) => grade !== 'delegated');
  if (fights.length === 0) return 'You fought no fight to its end yourself, so there is none to grade.';
  const lost = sumBy(fights, (fight) => fight.lost);
  const gap = lost - sumBy(fights, ({ expert }) => expert);
  const against = gap === 0 ? 'as much as' : `${Math.abs(gap)} ${gap > 0 ? 'more' : 'less'} than`;
  return `You fought ${plural(fights.length, 'fight')} and lost ${lost} health: ${against} the expert does from the same starts.`;
}

/** Each fight against the expert's result, and the few rounds and picks worth seeing. */
@customElement('dh-expedition-findings')
export class ExpeditionFindings extends View {
  static override styles = [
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
        padding-inline: 2px;
        font-weight: 450;
        text-align: start;
        white-space: normal;
      }
    `,
  ];

  @property({ attribute: false }) shown!: Reviewed;

  private renderLapse({ revision, title, health, played, better }: Lapse): TemplateResult {
    const isCurrent = revision === this.shown.revision;
    return html`<li>
      <button class="quiet" aria-current=${isCurrent} @click=${() => this.shown.seek(revision)}>
        <span><b>${title}</b> cost about ${Math.round(health)} health.</span>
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

  private renderFight({ revision, number, foe, lost, expert, grade }: GradedFight): TemplateResult {
    const [word, tone] = GRADES[grade];
    return html`<tr>
      <th scope="row">
        <button class="quiet small" @click=${() => this.shown.seek(revision)}>${number}. ${foe}</button>
      </th>
      <td class="number">${lost}</td>
      <td class="number">${expert}</td>
      <td class=${tone}>${word}</td>
    </tr>`;
  }

  override render(): TemplateResult {
    const { complete } = this.shown;
    const { lapses, fights } = detailsOf(this.shown);
    return html`<div class="stack">
      <p class="display" ?hidden=${!complete}>${verdictOn(fights)}</p>
      <div class="stack tight" ?hidden=${!complete}>
        <h3 class="eyebrow">Worth seeing</h3>
        ${lapses.length === 0 ? html`<p class="small">No round or pick was clearly worse than the expert’s.</p>` : ''}
        <ul aria-label="Worth seeing">
          ${lapses.map((lapse) => this.renderLapse(lapse))}
        </ul>
      </div>
      <table class="small" aria-label="Health lost in each fight" ?hidden=${fights.length === 0}>
        <thead>
          <tr>
            <th>Health lost</th>
            <th>You</th>
            <th>Expert</th>
            <th>Grade</th>
          </tr>
        </thead>
        <tbody>
          ${fights.map((fight) => this.renderFight(fight))}
        </tbody>
      </table>
      <p class="small soft">
        A potion counts as the health that it heals. The expert’s figure is its mean with other dice, so luck is part of
        a grade. A round or pick is listed only if trials with the same dice find it clearly worse.
      </p>
    </div>`;
  }
}
