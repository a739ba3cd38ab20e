import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { percent } from '../../engine/core/words.ts';
import { vars } from './format.ts';
import { View } from './view.ts';

export interface Share {
  label: string;
  chance: number;
  /** A player's own. */
  colour?: string;
}

/** Two or three chances that add up to 1, as one bar under their names and figures. */
@customElement('dh-odds')
export class Odds extends View {
  static override styles = css`
    ul {
      margin-bottom: var(--space-1);
      font-size: var(--text-s);
    }
    li {
      display: flex;
      gap: 6px;
      min-width: 0;
    }
    .bar {
      display: flex;
      /* Two players may have one colour. */
      gap: 2px;
      height: 10px;
      overflow: hidden;
      border-radius: 99px;
      box-shadow: 0 0 0 1px rgb(0 0 0 / 0.3);
    }
    .bar > * {
      flex: var(--chance) 1 0;
      transition: flex-grow calc(var(--beat) * 2) ease-out;
      background: repeating-linear-gradient(135deg, #9a9080 0 3px, #554c40 3px 6px);
    }
    .bar > :first-child {
      background: var(--colour, var(--gold));
    }
    .bar > :last-child {
      background: var(--colour, #6f8fb5);
    }
    @media (forced-colors: active) {
      .bar {
        forced-color-adjust: none;
        outline: 1px solid CanvasText;
      }
      .bar > :first-child {
        background: CanvasText;
      }
      .bar > :last-child {
        background: Canvas;
      }
    }
  `;

  @property({ attribute: false }) shares: Share[] = [];

  override render(): TemplateResult {
    return html` <ul class="row tight spread" aria-label="Chances">
        ${this.shares.map(({ label, chance }) => html`<li><span class="clip">${label}</span> <b class="number">${percent(chance)}</b></li>`)}
      </ul>
      <div class="bar">
        ${this.shares.map(({ chance, colour = 'initial' }) => html`<div .style=${vars({ chance: chance * 1000, colour })}></div>`)}
      </div>`;
  }
}
