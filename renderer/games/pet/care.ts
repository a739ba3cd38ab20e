import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import pauseIcon from '~icons/lucide/pause';
import playIcon from '~icons/lucide/play';
import stepIcon from '~icons/lucide/step-forward';
import type { PetView } from '../../../preload/games/pets.ts';
import { takeFocus } from '../../ui/focus.ts';
import { icon } from '../../ui/icon.ts';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { playSound } from '../../ui/sound.ts';
import { View } from '../../ui/view.ts';
import { STATE_ICONS } from './state-icons.ts';
import { household } from './store.ts';

/** A button that flips would otherwise undo the first half of a double click with the second. */
const firstClick = (work: () => unknown) => (event: MouseEvent) => event.detail < 2 && work();

/** Feed, toy, pause and step. */
@customElement('dh-pet-care')
export class Care extends View {
  static override styles = css`
    :host {
      container-type: inline-size;
    }
    .row > button {
      flex: 1 1 0;
      min-height: clamp(42px, 6vh, 56px);
      padding-inline: var(--space-2);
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

  @property({ attribute: false }) view!: PetView;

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
    if (await household.change('pets.feed', { id: this.view.id })) playSound('gain');
  };

  private readonly moveToy = async (): Promise<void> => {
    const { id, pet } = this.view;
    if (await household.change('pets.setToy', { id, toy: !pet.toy })) playSound(pet.toy ? 'miss' : 'roll');
  };

  private readonly togglePause = (): unknown =>
    household.change('pets.setPaused', { id: this.view.id, paused: !this.view.paused });

  private readonly step = (): unknown => this.view.paused && household.change('pets.step', { id: this.view.id });

  override render(): TemplateResult {
    const { pet, paused } = this.view;
    const face = (svg: string, label: string, key: string): TemplateResult =>
      html`${icon(svg)} ${label} <kbd aria-hidden="true">${key}</kbd>`;
    return html`<div class="row tight">
      <button class="primary gold large" ${takeFocus()} @click=${this.feed}>
        ${face(STATE_ICONS.eating, 'Feed', 'F')}
      </button>
      <button class="toy" @click=${firstClick(this.moveToy)}>
        ${face(STATE_ICONS.playing, pet.toy ? 'Take toy' : 'Give toy', 'T')}
      </button>
      <button @click=${firstClick(this.togglePause)}>
        ${paused ? face(playIcon, 'Resume', 'P') : face(pauseIcon, 'Pause', 'P')}
      </button>
      <button aria-disabled=${!paused} title="Runs one tick, while paused" @click=${this.step}>
        ${face(stepIcon, 'Step', 'S')}
      </button>
    </div>`;
  }
}
