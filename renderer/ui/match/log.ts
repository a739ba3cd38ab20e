import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import copyIcon from '~icons/lucide/copy';
import type { LogLine } from '../../../engine/core/game.ts';
import { plural } from '../../../engine/core/words.ts';
import { copyText } from '../bridge.ts';
import { icon } from '../icon.ts';
import { View } from '../view.ts';

const MOST_SHOWN = 250;
const MORE_SHOWN = 3000;
const MOST_ANNOUNCED = 12;

/** A match's log. It follows the latest line, and reads new ones out. */
@customElement('dh-log')
export class Log extends View {
  static override styles = css`
    :host {
      min-height: 120px;
    }
    .card {
      position: relative;
      display: flex;
      flex-direction: column;
      height: 100%;
      padding: 0;
    }
    .head {
      padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
      border-bottom: 1px solid var(--line);
    }
    /* Reversed, so that it is scrolled from the bottom and stays there by itself as lines are added. */
    .lines {
      display: flex;
      flex-direction: column-reverse;
      flex: 1 1 0;
      overflow-y: auto;
      padding: var(--space-2) var(--space-4) var(--space-3);
      font-size: 0.875rem;
      overflow-wrap: anywhere;
      outline-offset: -3px;
    }
    .lines > div {
      margin-bottom: auto;
    }
    .lines p {
      padding-block: 1px;
    }
    .heading {
      margin-top: var(--space-2);
      color: var(--accent);
      font-weight: 750;
    }
    .ruled {
      display: flex;
      justify-content: center;
      overflow: hidden;
      white-space: nowrap;
    }
    .good,
    .bad {
      font-weight: 620;
    }
    .big {
      font-weight: 750;
    }
    .quiet {
      color: var(--ink-soft);
    }
  `;

  @property({ attribute: false }) lines: LogLine[] = [];
  @state() private mostShown = MOST_SHOWN;
  private announcement = '';

  override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('lines');
    const fresh = before && this.hasUpdated ? this.lines.slice(before.length).slice(-MOST_ANNOUNCED) : [];
    this.announcement = fresh.map(({ text }) => text.replace(/^=+ | =+$/g, '')).join(' ');
  }

  override render(): TemplateResult {
    const hidden = Math.max(0, this.lines.length - this.mostShown);
    const copy = (): Promise<void> => copyText(this.lines.map(({ text }) => text).join('\n'), 'Log');
    return html`<section class="card" aria-label="Log">
      <div class="head row spread">
        <h2 class="eyebrow">Log</h2>
        <button class="quiet small" ?disabled=${this.lines.length === 0} @click=${copy}>${icon(copyIcon)} Copy</button>
      </div>
      <div class="lines" role="log" aria-live="off" aria-label="Events" tabindex="0">
        <div>
          ${this.lines.length === 0 ? html`<p class="quiet empty">Nothing has happened yet.</p>` : ''}
          ${hidden > 0 ? html`<button class="small" @click=${() => (this.mostShown += MORE_SHOWN)}>Show ${plural(Math.min(hidden, MORE_SHOWN), 'earlier line')}</button>` : ''}
          ${repeat(
            this.lines.slice(hidden),
            (_line, index) => hidden + index,
            ({ text, tone = '', isRuled }) => html`<p class="${tone} ${isRuled ? 'ruled' : ''}">${text}</p>`,
          )}
        </div>
      </div>
      <div class="unseen" aria-live="polite" aria-atomic="true">${this.announcement}</div>
    </section>`;
  }
}
