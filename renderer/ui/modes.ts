import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { go } from './route.ts';
import { View } from './view.ts';

export interface Mode {
  name: string;
  /** Its whole address. */
  path: string[];
  about: string;
  /** Stands beside the name, and leaves no room for `about`, which is then only a tip. */
  whom?: string;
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
    .segments:has(.whom) {
      flex: 1;
    }
    button.quiet {
      flex: auto;
      min-height: 28px;
      padding-inline: var(--space-3);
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
    .whom {
      font-weight: 450;
    }
    @media (max-width: 860px) {
      .whom {
        display: none;
      }
    }
  `;

  @property() label = '';
  @property({ attribute: false }) modes: Mode[] = [];
  @property({ attribute: false }) current?: Mode;

  private renderMode(mode: Mode): TemplateResult {
    const { name, path, whom, about } = mode;
    return html`<button
      class="quiet"
      title=${about}
      aria-current=${mode === this.current ? 'page' : 'false'}
      @click=${() => go(...path)}
    >
      ${name} ${whom ? html`<span class="whom small" aria-hidden="true">${whom}</span>` : ''}
    </button>`;
  }

  override render(): TemplateResult {
    const { current } = this;
    return html`<nav class="row tight" aria-label=${this.label}>
        <div class="segments">${this.modes.map((mode) => this.renderMode(mode))}</div>
        ${current?.whom ? '' : html`<p class="soft small">${current?.about}</p>`}
      </nav>
      <div class="screen"><slot></slot></div>`;
  }
}
