import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import pauseIcon from '~icons/lucide/pause';
import playIcon from '~icons/lucide/play';
import stepIcon from '~icons/lucide/step-forward';
import { takeFocus } from '../../ui/focus.ts';
import { icon } from '../../ui/icon.ts';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { playSound } from '../../ui/sound.ts';
import { View } from '../../ui/view.ts';
import { STATE_ICONS } from './state-icons.ts';

/** The first two give whether it was done. */
export interface Carer {
  feed(): Promise<boolean>;
  moveToy(): Promise<boolean>;
  togglePause(): unknown;
  step(): unknown;
}

/** Feed, toy, pause and step, for a real pet or the workshop's. */
@customElement('dh-pet-care')
export class Care extends View {
  static override styles = css`
    :host {
      container-type: inline-size;
    }
    .row > button {
      flex: 1 1 0;
      padding-inline: var(--space-2);
    }
    :host([main]) .row > button {
      min-height: clamp(42px, 6vh, 56px);
    }
    .row > :is(.primary, .toy) {
      flex-grow: 1.3;
    }
    @container (width < 520px) {
      kbd {
        display: none;
      }
    }
  `;

  @property({ attribute: false }) carer!: Carer;
  @property({ type: Boolean }) toy = false;
  @property({ type: Boolean }) paused = false;
  /** Whether Feed is the screen's main action. */
  @property({ type: Boolean }) main = false;

  constructor() {
    super();
    useShortcuts(this, () => [
      { keys: ['F'], label: 'Feed', run: this.feed },
      { keys: ['T'], label: 'Give or take the toy', run: this.moveToy },
      { keys: ['P'], label: 'Pause or resume', run: this.togglePause },
      { keys: ['S'], label: 'Step one tick, while paused', repeats: true, run: this.step },
    ]);
  }

  private readonly feed = async (): Promise<void> => {
    if (await this.carer.feed()) playSound('gain');
  };

  private readonly moveToy = async (): Promise<void> => {
    const sound = this.toy ? 'miss' : 'roll';
    if (await this.carer.moveToy()) playSound(sound);
  };

  private readonly togglePause = (): unknown => this.carer.togglePause();

  private readonly step = (): unknown => this.paused && this.carer.step();

  override render(): TemplateResult {
    const { toy, paused, main } = this;
    const face = (svg: string, label: string, key: string): TemplateResult =>
      html`${icon(svg)} ${label} <kbd aria-hidden="true">${key}</kbd>`;
    return html`<div class="row tight">
      <button class=${main ? 'primary gold large' : ''} ${main ? takeFocus() : nothing} @click=${this.feed}>
        ${face(STATE_ICONS.eating, 'Feed', 'F')}
      </button>
      <button class="toy" @click=${this.moveToy}>
        ${face(STATE_ICONS.playing, toy ? 'Take toy' : 'Give toy', 'T')}
      </button>
      <button @click=${this.togglePause}>
        ${paused ? face(playIcon, 'Resume', 'P') : face(pauseIcon, 'Pause', 'P')}
      </button>
      <button data-repeats aria-disabled=${!paused} title="Runs one tick, while paused" @click=${this.step}>
        ${face(stepIcon, 'Step', 'S')}
      </button>
    </div>`;
  }
}
