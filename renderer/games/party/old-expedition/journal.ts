import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { ExpeditionView } from '../../../../engine/party/old-expedition/view.ts';
import { View } from '../../../ui/view.ts';

/** What was met at each place, and what was taken after it. */
@customElement('dh-journal')
export class Journal extends View {
  static override styles = css`
    .card {
      max-width: 820px;
      margin-inline: auto;
      padding: var(--space-1) var(--space-3);
    }
    th,
    td {
      padding: clamp(2px, 0.7cqh, 10px) clamp(3px, 0.8cqw, 10px);
    }
  `;

  @property({ attribute: false }) view!: ExpeditionView;
  @property({ type: Number }) won = 0;

  override render(): TemplateResult {
    const { places, journal } = this.view;
    return html`<div class="card small">
      <table aria-label="The journey">
        <thead>
          <tr>
            <th>Place</th>
            <th>Enemies</th>
            <th>Rounds</th>
            <th>Reward</th>
          </tr>
        </thead>
        <tbody>
          ${journal.map(
            ({ foes, rounds, reward }, stop) =>
              html`<tr>
                <th scope="row">${places[stop]}</th>
                <td>${foes}</td>
                <td>${rounds}</td>
                <td>${reward ?? (stop < this.won ? '–' : 'Not won')}</td>
              </tr>`,
          )}
        </tbody>
      </table>
    </div>`;
  }
}
