import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Trick } from '../../../../engine/pet/growth.ts';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { View } from '../../../ui/view.ts';
import { TRICK_NAMES } from './names.ts';

/** A button for each trick that a pet knows. It fires `ask` with the trick. */
@customElement('dh-pet-tricks')
export class TrickBar extends View {
  static override styles = css`
    .row {
      gap: 6px;
    }
  `;

  @property({ attribute: false }) known: Trick[] = [];
  private asked = 0;

  constructor() {
    super();
    // The newest first, since that is the one a player has come to see.
    const next = (): void => this.emit('ask', this.known.at(-1 - (this.asked++ % this.known.length)));
    useShortcuts(this, () => [{ keys: ['K'], label: 'Ask for a trick', run: next }]);
  }

  override render(): TemplateResult {
    return html`<div class="row" role="group" aria-labelledby="tricks">
      <span id="tricks" class="eyebrow">Tricks</span>
      ${this.known.map((trick) => html`<button class="small" @click=${() => this.emit('ask', trick)}>${TRICK_NAMES[trick].name}</button>`)}
      <kbd aria-hidden="true">K</kbd>
    </div>`;
  }
}
