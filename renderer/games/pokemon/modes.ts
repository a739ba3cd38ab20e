import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { go } from '../../ui/route.ts';
import { View } from '../../ui/view.ts';

const MODES = {
  classic: { name: 'Classic', path: [], about: 'One against one, with simple rules and exact odds.' },
  teams: { name: 'Team battle', path: ['teams'], about: 'Up to six a side, under the full rules of generation 1.' },
};

/** The switch between the two kinds of battle, above the screen of the chosen one. */
@customElement('dh-pokemon-modes')
export class Modes extends View {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      height: 100%;
    }
    nav {
      padding: 0 var(--space-4) var(--space-2);
    }
    .segments {
      flex: none;
    }
    button.quiet {
      min-height: 28px;
      border-radius: var(--radius-s);
    }
    button.quiet[aria-current='page'] {
      background: var(--accent);
      color: var(--on-accent);
    }
    .screen {
      flex: 1;
      min-height: 0;
    }
  `;

  @property() mode: keyof typeof MODES = 'classic';

  override render(): TemplateResult {
    const current = MODES[this.mode];
    return html`<nav class="row tight" aria-label="Kind of battle">
        <div class="segments">
          ${Object.values(MODES).map(
            (mode) =>
              html`<button
                class="quiet"
                aria-current=${mode === current ? 'page' : 'false'}
                @click=${() => go('pokemon', ...mode.path)}
              >
                ${mode.name}
              </button>`,
          )}
        </div>
        <p class="soft small">${current.about}</p>
      </nav>
      <div class="screen"><slot></slot></div>`;
  }
}
