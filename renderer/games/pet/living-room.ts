import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import leaveIcon from '~icons/lucide/door-open';
import pauseIcon from '~icons/lucide/pause';
import renameIcon from '~icons/lucide/pencil';
import closeIcon from '~icons/lucide/x';
import type { PetView } from '../../../preload/games/pets.ts';
import '../../ui/bar.ts';
import { icon, iconButton, removeButton } from '../../ui/icon.ts';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { toast } from '../../ui/toasts.ts';
import { View } from '../../ui/view.ts';
import { poseOf } from './art/faces.ts';
import './art/room.ts';
import './care.ts';
import { askNewName } from './naming.ts';
import { selectPet } from './selection.ts';
import { household } from './store.ts';

async function release({ id, pet }: PetView): Promise<void> {
  const undo = async (): Promise<unknown> => (await household.change('pets.unrelease', { id })) && selectPet(id);
  if (await household.change('pets.release', { id })) toast(`${pet.name} has gone to live in the meadow.`, { undo });
}

/** The board: one pet in its room, and what can be done for it. */
@customElement('dh-pet-living-room')
export class LivingRoom extends View {
  static override styles = css`
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
    }
    .felt {
      gap: clamp(8px, 1.3vh, 16px);
      padding: clamp(10px, 1.5vh, 18px);
    }
    h2 {
      font-size: clamp(1.2rem, 2.8vh, 2rem);
    }
    .gauges {
      gap: var(--space-3);
      margin-left: var(--space-2);
    }
    dh-bar {
      width: clamp(116px, 10vw, 200px);
      --colour: var(--gold);
    }
    .stage {
      position: relative;
      display: grid;
      flex: 1;
      min-height: 140px;
    }
    .paused {
      position: absolute;
      top: var(--space-2);
      right: var(--space-2);
    }
    .meanwhile {
      align-items: start;
      padding: 6px 6px 6px var(--space-3);
      animation: arrive var(--beat);
    }
  `;

  @property({ attribute: false }) view!: PetView;
  /** The most nutrition or food there can be. */
  @property({ type: Number }) full = 1;

  constructor() {
    super();
    useShortcuts(this, () => [{ keys: ['R'], label: 'Rename the pet', run: () => askNewName(this.view) }]);
  }

  private renderHeading(): TemplateResult {
    const { view, full } = this;
    const { pet } = view;
    return html`<div class="row tight">
      <div class="grow">
        <h2 id="name" class="clip" title=${pet.name}>${pet.name}</h2>
        <p class="small soft clip" role="status"><span class="unseen">${pet.name} </span>${view.doing}</p>
      </div>
      ${iconButton(renameIcon, 'Rename', () => askNewName(view))}
      ${removeButton(leaveIcon, 'Let go', () => release(view))}
      <div class="gauges row tight">
        <dh-bar kind="plain" label="Nutrition" .value=${pet.nutrition} .max=${full}></dh-bar>
        <dh-bar kind="plain" label="Bowl" .value=${pet.food} .max=${full}></dh-bar>
      </div>
    </div>`;
  }

  private renderMeanwhile({ id, meanwhile }: PetView): TemplateResult {
    return html`<div class="meanwhile card row tight" role="status" ?hidden=${!meanwhile}>
      <p class="grow small wrap"><b>While you were away,</b> ${meanwhile}</p>
      ${iconButton(closeIcon, 'Dismiss the news', () => household.change('pets.dismissMeanwhile', { id }))}
    </div>`;
  }

  override render(): TemplateResult {
    const { id, pet, coat, paused, doing } = this.view;
    const things = `${pet.food > 0 ? 'There is food in the bowl' : 'The bowl is empty'}${pet.toy ? ', and the ball is out' : ''}`;
    return html`<section class="felt stack" aria-labelledby="name">
      ${this.renderHeading()} ${this.renderMeanwhile(this.view)}
      <div class="stage">
        ${keyed(
          id,
          html`<dh-pet-room
            label="${pet.name} is ${pet.state} and ${doing}. ${things}."
            .pose=${poseOf(pet)}
            .coat=${coat}
            .food=${pet.food / this.full}
            .toy=${pet.toy}
            ?still=${paused}
          ></dh-pet-room>`,
        )}
        <span class="paused chip gold" ?hidden=${!paused}>${icon(pauseIcon)} Paused</span>
      </div>
      <dh-pet-care .view=${this.view}></dh-pet-care>
    </section>`;
  }
}
