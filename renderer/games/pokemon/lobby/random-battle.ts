import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import diceIcon from '~icons/lucide/dices';
import { takeFocus } from '../../../ui/focus.ts';
import { icon } from '../../../ui/icon.ts';
import { gameJob } from '../../../ui/job.ts';
import { newSeed } from '../../../ui/seed.ts';
import { toast } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { healthJob, type HeadStart } from './head-start.ts';
import { playerOf, seated, startBattle } from './line-up.ts';

/** One click to a close battle: between two people if the lobby has two, and else between a person and the computer. */
@customElement('dh-random-battle')
export class RandomBattle extends View {
  static override styles = css`
    button[aria-busy='true'] .icon {
      animation: rock 0.3s infinite alternate var(--loops);
    }
  `;

  @property({ type: Boolean }) prominent = false;
  @property() headStart: HeadStart = 'none';
  @state() private request?: { seed: number };

  private readonly draw = gameJob(this, ['pokemon', 'fairMatchup'], () => this.request);
  private readonly health = healthJob(this, () => ({
    species: this.draw.value,
    headStart: this.headStart,
    people: seated(),
  }));

  override updated(): void {
    const { draw, health } = this;
    const { status, error } = draw.value && this.headStart !== 'none' ? health : draw;
    if (!this.request || (status !== 'done' && status !== 'failed')) return;
    this.request = undefined;
    const second = playerOf(0) !== 'person' && playerOf(1) === 'person' ? 'perfect' : playerOf(1);
    if (draw.value && status === 'done') void startBattle(draw.value, health.value, ['person', second]);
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
