import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { request } from '../bridge.ts';
import { View } from '../view.ts';
import { describeMonth } from './words.ts';

/** How a finished match's players stand this month. It is empty for a match that does not count. */
@customElement('dh-month-score')
export class MonthScoreLine extends View {
  @property() matchId = '';

  private readonly score = new Task(this, {
    args: () => [this.matchId],
    task: ([id]) => request('players.month', { id }),
  });

  override render(): TemplateResult {
    const { value } = this.score;
    return html`<p class="small wrap" role="status">${value && describeMonth(value)}</p>`;
  }
}
