import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import pauseIcon from '~icons/lucide/pause';
import playIcon from '~icons/lucide/play';
import skipIcon from '~icons/lucide/skip-forward';
import { takeFocus } from '../focus.ts';
import { icon } from '../icon.ts';
import { useShortcuts } from '../shortcuts.ts';
import { View } from '../view.ts';
import type { Controls } from './table.ts';

/** For a match with no choices: a round at a time, autoplay, or skip to the end. */
@customElement('dh-round-controls')
export class RoundControls extends View {
  @property({ attribute: false }) controls!: Controls;
  @property() label = 'Next round';

  constructor() {
    super();
    useShortcuts(this, () => [
      { keys: ['Enter'], label: 'Play a round', run: this.controls.advance },
      { keys: ['A'], label: 'Start or stop autoplay', run: this.controls.toggleAutoplay },
      { keys: ['S'], label: 'Skip to the end', run: this.controls.skip },
    ]);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('main-actions');
  }

  override render(): TemplateResult {
    const { advance, autoplay, skip, toggleAutoplay } = this.controls;
    return html`<div class="row centre">
      <button class="primary gold large" ${takeFocus()} @click=${advance}>${this.label}</button>
      <button aria-pressed=${autoplay} @click=${toggleAutoplay}>
        ${icon(autoplay ? pauseIcon : playIcon)} Autoplay
      </button>
      <button @click=${skip}>${icon(skipIcon)} Skip to the end</button>
      <slot></slot>
    </div>`;
  }
}
