import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import diceIcon from '~icons/lucide/dices';
import { takeFocus } from '../../../ui/focus.ts';
import { icon } from '../../../ui/icon.ts';
import { gameJob } from '../../../ui/job.ts';
import { newSeed } from '../../../ui/seed.ts';
import { toast } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { playerOf, startBattle } from './line-up.ts';

/** One click to a close battle between a person and the computer. */
@customElement('dh-random-battle')
export class RandomBattle extends View {
  static override styles = css`
    button[aria-busy='true'] .icon {
      animation: rock 0.3s infinite alternate var(--loops);
    }
  `;

  @property({ type: Boolean }) prominent = false;
  @state() private request?: { seed: number };

  private readonly draw = gameJob(this, ['pokemon', 'fairMatchup'], () => this.request);

  override updated(): void {
    const { status, value, error } = this.draw;
    if (!this.request || (status !== 'done' && status !== 'failed')) return;
    this.request = undefined;
    if (value) void startBattle(value, ['person', playerOf(1) === 'easy' ? 'easy' : 'perfect']);
    else toast(error, { problem: true });
  }

  override render(): TemplateResult {
    const ask = (): unknown => (this.request ??= { seed: newSeed() });
    return html`<button
      class=${this.prominent ? 'primary gold' : ''}
      aria-busy=${this.request !== undefined}
      ${takeFocus()}
      @click=${ask}
    >
      ${icon(diceIcon)} Random fair battle
    </button>`;
  }
}
