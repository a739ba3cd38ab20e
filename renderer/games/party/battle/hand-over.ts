import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import pauseIcon from '~icons/lucide/pause';
import playIcon from '~icons/lucide/play';
import skipIcon from '~icons/lucide/skip-forward';
import { icon } from '../../../ui/icon.ts';
import type { Controls } from '../../../ui/match/table.ts';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { View } from '../../../ui/view.ts';

/** Leaves a commanded battle to the dice, for a while or to its end. */
@customElement('dh-hand-over')
export class HandOver extends View {
  static override styles = css`
    .card {
      padding: var(--space-2) var(--space-3) var(--space-3);
    }
    button.small {
      flex: 1;
      gap: var(--space-1);
      padding-inline: 6px;
    }
  `;

  @property({ attribute: false }) controls!: Controls;

  constructor() {
    super();
    useShortcuts(this, () => [
      { keys: ['A'], label: 'Hand over to automatic play, or take command again', run: this.controls.toggleAutoplay },
      { keys: ['S'], label: 'Skip to the end of the battle', run: this.controls.skip },
    ]);
  }

  override render(): TemplateResult {
    const { autoplay, skip, toggleAutoplay } = this.controls;
    return html`<section class="card stack tight" aria-labelledby="heading">
      <h2 id="heading" class="eyebrow">Hand over to the dice</h2>
      <div class="row">
        <button class="small" aria-pressed=${autoplay} @click=${toggleAutoplay}>
          ${icon(autoplay ? pauseIcon : playIcon)} Autoplay
        </button>
        <button class="small" @click=${skip}>${icon(skipIcon)} Skip to the end</button>
      </div>
    </section>`;
  }
}
