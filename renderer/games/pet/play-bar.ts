import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Trick } from '../../../engine/pet/growth.ts';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { View } from '../../ui/view.ts';
import { TRICK_NAMES } from './companion/names.ts';

/** The ways to play with a pet. It fires `stroke`, `throw`, and `ask` with a trick. */
@customElement('dh-pet-play')
export class PlayBar extends View {
  static override styles = css`
    .row {
      gap: 6px;
    }
    .tricks {
      margin-left: auto;
    }
  `;

  @property({ attribute: false }) known: Trick[] = [];
  private asked = 0;

  constructor() {
    super();
    // The newest first, since that is the one a player has come to see.
    const next = (): void => this.emit('ask', this.known.at(-1 - (this.asked++ % this.known.length)));
    useShortcuts(this, () => [
      { keys: ['C'], label: 'Stroke the pet', run: () => this.emit('stroke') },
      { keys: ['B'], label: 'Throw the ball', run: () => this.emit('throw') },
      ...(this.known.length > 0 ? [{ keys: ['K'], label: 'Ask for a trick', run: next }] : []),
    ]);
  }

  private renderTricks(): TemplateResult {
    return html`<div class="tricks row" role="group" aria-labelledby="tricks">
      <span id="tricks" class="eyebrow">Tricks</span>
      ${this.known.map((trick) => html`<button class="small" @click=${() => this.emit('ask', trick)}>${TRICK_NAMES[trick].name}</button>`)}
      <kbd aria-hidden="true">K</kbd>
    </div>`;
  }

  override render(): TemplateResult {
    const hint = html`<p class="tricks small soft">Or touch the pet, the ball or the bowl.</p>`;
    return html`<div class="row">
      <button class="small" @click=${() => this.emit('stroke')}>Stroke <kbd aria-hidden="true">C</kbd></button>
      <button class="small" @click=${() => this.emit('throw')}>Throw the ball <kbd aria-hidden="true">B</kbd></button>
      ${this.known.length > 0 ? this.renderTricks() : hint}
    </div>`;
  }
}
