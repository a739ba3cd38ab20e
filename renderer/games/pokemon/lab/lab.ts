import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import backIcon from '~icons/lucide/chevron-left';
import onIcon from '~icons/lucide/chevron-right';
import { icon } from '../../../ui/icon.ts';
import { go } from '../../../ui/route.ts';
import { View } from '../../../ui/view.ts';
import './analysis.ts';
import './endgame.ts';
import './team-test.ts';

/** The Lab opens on its board, from which the team test and the daily endgame are reached. */
@customElement('dh-lab')
export class Lab extends View {
  static override styles = css`
    :host {
      height: 100%;
    }
    .back {
      align-self: start;
    }
  `;

  @property() shown = '';

  override render(): TemplateResult {
    const back = html`<button class="back small" @click=${() => go('pokemon', 'lab')}>
      ${icon(backIcon)} The Lab's board
    </button>`;
    if (this.shown === 'test') return html`<dh-team-test>${back}</dh-team-test>`;
    if (this.shown === 'endgame') return html`<dh-daily-endgame>${back}</dh-daily-endgame>`;
    const door = (part: string, name: string): TemplateResult =>
      html`<button class="small" @click=${() => go('pokemon', 'lab', part)}>${name} ${icon(onIcon)}</button>`;
    return html`<dh-lab-analysis>
      <div class="row tight">${door('test', 'Test a team')} ${door('endgame', 'Daily endgame')}</div>
    </dh-lab-analysis>`;
  }
}
