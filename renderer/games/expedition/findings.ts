import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { capitalize } from '../../../engine/core/words.ts';
import type { ExpeditionDetails, GradedFight, Lapse } from '../../../engine/expedition/types.ts';
import type { Reviewed } from '../../ui/match/table.ts';
import { showsFigures } from '../../ui/review/figures.ts';
import { settings } from '../../ui/settings.ts';
import { View } from '../../ui/view.ts';
import { adviceInWords, adviceStyles } from './hint.ts';

export const detailsOf = ({ review }: Reviewed): ExpeditionDetails => review.details as ExpeditionDetails;

const GRADES: Record<GradedFight['grade'], [word: string, tone: string]> = {
  better: ['Great', 'good'],
  level: ['Good', ''],
  costly: ['Rough', 'bad'],
  dear: ['Very rough', 'bad'],
  delegated: ['Handed over', 'soft'],
};

/** Each fight against the expert's result, and the few rounds and picks worth seeing. */
@customElement('dh-expedition-findings')
export class ExpeditionFindings extends View {
  static override styles = [
    adviceStyles,
    css`
      .verdict {
        font-size: 1.0625rem;
        line-height: 1.25;
      }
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

  constructor() {
    super();
    settings.watch(this);
  }

  private renderLapse({ revision, title, health, played, better }: Lapse): TemplateResult {
    const isCurrent = revision === this.shown.revision;
    const cost = showsFigures() ? ` cost about ${Math.round(health)} health.` : '.';
    const start = isCurrent ? '' : ` Try “${better.steps[0].text}”${better.steps.length > 1 ? ' first' : ''}.`;
    return html`<li>
      <button class="quiet" aria-current=${isCurrent} @click=${() => this.shown.seek(revision)}>
        <span><b>${title}</b>${cost}${start}</span>
      </button>
      ${
        isCurrent
          ? html`<div class="stack tight">
              <p class="small wrap">You chose: ${played}.</p>
              <p class="small">Try this, which is ${better.steps.length > 1 ? 'numbered' : 'starred'} on the board:</p>
              ${adviceInWords(better)}
            </div>`
          : ''
      }
    </li>`;
  }

  private renderFight({ revision, number, foe, lost, expert, grade }: GradedFight): TemplateResult {
    const [words, tone] = GRADES[grade];
    return html`<tr>
      <th scope="row">
        <button class="quiet small" @click=${() => this.shown.seek(revision)}>${number}. ${capitalize(foe)}</button>
      </th>
      <td class="number" ?hidden=${!showsFigures()}>${lost}</td>
      <td class="number" ?hidden=${!showsFigures()}>${expert}</td>
      <td class=${tone}>${words}</td>
    </tr>`;
  }

  override render(): TemplateResult {
    const { complete } = this.shown;
    const { verdict, lapses, fights } = detailsOf(this.shown);
    return html`<div class="stack">
      <p class="verdict display wrap" ?hidden=${!complete}>${verdict}</p>
      <div class="stack tight" ?hidden=${!complete}>
        <h3 class="eyebrow">To try next time</h3>
        ${lapses.length === 0 ? html`<p class="small">Nothing: no choice needs changing.</p>` : ''}
        <ul aria-label="To try next time">
          ${lapses.map((lapse) => this.renderLapse(lapse))}
        </ul>
      </div>
      <dh-figures>
        <p class="small soft">
          The figures are health lost, and a potion counts as the health that it heals. The expert’s is its average from
          the same start with other dice, so luck is part of a grade. A choice is listed only if trials with the same
          dice find it clearly worse.
        </p>
      </dh-figures>
      <table class="small" aria-label="Each fight" ?hidden=${fights.length === 0}>
        <thead>
          <tr>
            <th>Fight</th>
            <th ?hidden=${!showsFigures()}>You</th>
            <th ?hidden=${!showsFigures()}>Expert</th>
            <th>How it went</th>
          </tr>
        </thead>
        <tbody>
          ${fights.map((fight) => this.renderFight(fight))}
        </tbody>
      </table>
    </div>`;
  }
}
