import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { formatNumber } from '../../engine/core/words.ts';
import { vars } from './format.ts';
import { View } from './view.ts';

const LOW_HEALTH = 0.3;

/** A bar that drains and fills, under its label and figures. `bare` leaves those to screen readers. */
@customElement('dh-bar')
export class Bar extends View {
  static override styles = css`
    .figures {
      gap: var(--space-1);
      font-size: var(--text-s);
      line-height: 1.35;
      white-space: nowrap;
    }
    /* A label with no room is left out, not cut in two: it wraps out of sight. */
    .figures.row {
      flex-flow: row-reverse wrap;
      height: 1lh;
      overflow: hidden;
    }
    .track {
      position: relative;
      height: var(--height, 9px);
      overflow: hidden;
      border-radius: 99px;
      background: color-mix(in srgb, currentColor 16%, transparent);
    }
    .track > * {
      position: absolute;
      inset: 0;
      border-radius: inherit;
      translate: calc((var(--fill) - 1) * (100% + 1px));
    }
    .fill {
      background: var(--colour, var(--accent));
      transition: translate calc(var(--beat) * 1.5) ease-out;
    }
    .wake {
      background: var(--gold);
      transition: translate calc(var(--beat) * 2.5) var(--beat);
    }
    .health {
      --colour: var(--health);
    }
    .health.low {
      --colour: var(--health-low);
    }
    .experience {
      --colour: var(--experience);
      --height: 5px;
    }
    .progress {
      --colour: currentColor;
      --height: 5px;
    }
    @media (forced-colors: active) {
      .track {
        outline: 1px solid CanvasText;
      }
      .fill {
        forced-color-adjust: none;
        background: CanvasText;
      }
      .wake {
        display: none;
      }
    }
  `;

  @property() kind: 'health' | 'experience' | 'progress' | 'plain' = 'health';
  @property() label = 'HP';
  @property({ type: Number }) value = 0;
  @property({ type: Number }) max = 1;
  @property({ type: Boolean }) bare = false;

  override render(): TemplateResult {
    const { kind, label, value, max } = this;
    const shown = Math.min(max, Math.max(0, value));
    const figures = kind === 'progress' ? `${value}%` : `${formatNumber(value)}/${formatNumber(max)}`;
    return html` <div class="figures row tight spread" aria-hidden="true" ?hidden=${this.bare}>
        <b class="number">${figures}</b><span class="soft">${label}</span>
      </div>
      <div
        class="track ${kind} ${shown / max <= LOW_HEALTH ? 'low' : ''}"
        role=${kind === 'progress' ? 'progressbar' : 'meter'}
        aria-label=${label}
        aria-valuemin="0"
        aria-valuemax=${max}
        aria-valuenow=${shown}
        aria-valuetext=${figures}
        .style=${vars({ fill: shown / max })}
      >
        ${kind === 'health' ? html`<div class="wake"></div>` : ''}
        <div class="fill"></div>
      </div>`;
  }
}
