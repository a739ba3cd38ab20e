import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import chevronIcon from '~icons/lucide/chevron-right';
import { icon } from '../icon.ts';
import { recall, remember, settings } from '../settings.ts';
import { View } from '../view.ts';

const KEY = 'review.figures';

/** Whether the player has asked for figures. An element that calls this must watch `settings`. */
export const showsFigures = (): boolean => recall(KEY, false);

/** Keeps its content one press away. The choice is remembered, and is the same on every screen. */
@customElement('dh-figures')
export class Figures extends View {
  static override styles = css`
    button.quiet {
      gap: var(--space-1);
      margin-left: calc(-1 * var(--space-2));
      color: var(--accent);
    }
    [aria-expanded='true'] .icon {
      rotate: 90deg;
    }
    slot {
      margin-top: var(--space-1);
    }
  `;

  /** What it holds, after "Show" or "Hide". */
  @property() label = 'the figures';

  constructor() {
    super();
    settings.watch(this);
  }

  override render(): TemplateResult {
    const isOpen = showsFigures();
    return html`<button class="quiet small" aria-expanded=${isOpen} @click=${() => remember(KEY, !isOpen)}>
        ${icon(chevronIcon)} ${isOpen ? 'Hide' : 'Show'} ${this.label}
      </button>
      <slot class="stack" ?hidden=${!isOpen}></slot>`;
  }
}
