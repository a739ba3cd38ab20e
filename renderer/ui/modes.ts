import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { go } from './route.ts';
import { View } from './view.ts';

export interface Mode {
  name: string;
  /** Its whole address. */
  path: string[];
  about: string;
}

/** The switch between a game's kinds of match, above the screen of the chosen one. */
@customElement('dh-modes')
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

  @property() label = '';
  @property({ attribute: false }) modes: Mode[] = [];
  @property({ attribute: false }) current?: Mode;

  override render(): TemplateResult {
    return html`<nav class="row tight" aria-label=${this.label}>
        <div class="segments">
          ${this.modes.map(
            (mode) =>
              html`<button
                class="quiet"
                aria-current=${mode === this.current ? 'page' : 'false'}
                @click=${() => go(...mode.path)}
              >
                ${mode.name}
              </button>`,
          )}
        </div>
        <p class="soft small">${this.current?.about}</p>
      </nav>
      <div class="screen"><slot></slot></div>`;
  }
}
