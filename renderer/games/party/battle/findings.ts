import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { percent, shareOfWin } from '../../../../engine/core/words.ts';
import type { BattleFindings, TurningPoint } from '../../../../engine/party/forecast/review.ts';
import type { Reviewed } from '../../../ui/match/table.ts';
import { showsFigures } from '../../../ui/review/figures.ts';
import { chartTable, momentList, type Moment } from '../../../ui/review/findings.ts';
import { luckMark, markStyles } from '../../../ui/review/marks.ts';
import type { Swing } from '../../../ui/review/moments.ts';
import { findingsStyles } from '../../../ui/review/styles.ts';
import { settings } from '../../../ui/settings.ts';
import { View } from '../../../ui/view.ts';

const findingsOf = ({ review }: Reviewed): BattleFindings => review.details as BattleFindings;

export const turnsOf = (shown: Reviewed): Swing[] =>
  findingsOf(shown).turns.map(({ revision, change, caption }) => ({ revision, luck: change, caption }));

/** A battle's review in words, with its figures one press away. */
@customElement('dh-battle-findings')
export class Findings extends View {
  static override styles = [
    markStyles,
    findingsStyles,
    css`
      li b {
        display: block;
      }
    `,
  ];

  @property({ attribute: false }) shown!: Reviewed;

  constructor() {
    super();
    settings.watch(this);
  }

  private momentOf({ revision, round, change, caption }: TurningPoint): Moment {
    return {
      mark: luckMark(change),
      title: `Round ${round} went ${change > 0 ? 'your way' : 'against you'}${showsFigures() ? `: about ${shareOfWin(change)}` : ''}`,
      text: caption,
      isCurrent: revision === this.shown.revision,
      open: () => this.shown.seek(revision),
    };
  }

  override render(): TemplateResult {
    const { verdict, advice, turns } = findingsOf(this.shown);
    const moments = turns.map((turn) => this.momentOf(turn));
    return html`<div class="stack">
      <p class="verdict display wrap">${verdict}</p>
      ${
        advice.length > 0
          ? html`<div class="stack tight">
              <h3 class="eyebrow">To try next time</h3>
              ${advice.map((line) => html`<p class="wrap">${line}</p>`)}
            </div>`
          : ''
      }
      ${momentList('Turning points', moments, 'No one moment changed much.')}
      <p class="small soft">This is an estimate, from many automatic battles. Orders are not graded.</p>
      <dh-figures>
        <p class="small">
          The chance of winning was about ${percent(this.shown.review.points[0].chance, 0)} at the start.
        </p>
        ${chartTable(this.shown)}
      </dh-figures>
    </div>`;
  }
}
