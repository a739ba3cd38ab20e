import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import plusIcon from '~icons/lucide/plus';
import type { PetsView, PetView } from '../../../preload/games/pets.ts';
import { icon } from '../../ui/icon.ts';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { View } from '../../ui/view.ts';
import { poseOf } from './art/faces.ts';
import './art/portrait.ts';
import { askToAdopt } from './naming.ts';
import { selectPet } from './selection.ts';

/** A button for each pet, and one to adopt another while there is room. */
@customElement('dh-pet-list')
export class PetList extends View {
  static override styles = css`
    .row {
      gap: 6px;
    }
    button {
      min-height: 44px;
    }
    .pet {
      container-type: inline-size;
      flex: 1 1 0;
      justify-content: start;
      gap: 6px;
      min-width: 0;
      max-width: 170px;
      padding-inline: 6px;
      line-height: 1.15;
      text-align: start;
      --size: 32px;
    }
    .pet[aria-pressed='true'] {
      box-shadow: 0 0 0 1px var(--accent);
    }
    .clip {
      display: block;
    }
    .soft {
      font-weight: 450;
    }
    @container (width < 84px) {
      dh-pet-portrait {
        --size: 22px;
        margin-inline: -2px -3px;
      }
    }
  `;

  @property({ attribute: false }) household!: PetsView;
  @property() selected = '';

  constructor() {
    super();
    useShortcuts(this, () => {
      const { pets, freeCoats } = this.household;
      const keys = pets.map((_, index) => String(index + 1));
      return [
        { keys, label: 'Visit a pet', run: (key) => selectPet(pets[Number(key) - 1].id) },
        ...(freeCoats.length > 0 ? [{ keys: ['N'], label: 'Adopt another pet', run: askToAdopt }] : []),
      ];
    });
  }

  private renderPet({ id, pet, coat, stage }: PetView): TemplateResult {
    return html`<button
      class="pet"
      title=${pet.name}
      aria-pressed=${id === this.selected}
      @click=${() => selectPet(id)}
    >
      <dh-pet-portrait .coat=${coat} .stage=${stage} .pose=${poseOf(pet)}></dh-pet-portrait>
      <span class="grow small"><span class="clip">${pet.name}</span> <span class="clip soft">${pet.state}</span></span>
    </button>`;
  }

  override render(): TemplateResult {
    const { pets, freeCoats } = this.household;
    return html`<div class="row tight" role="group" aria-label="Your pets">
      ${repeat(
        pets,
        ({ id }) => id,
        (view) => this.renderPet(view),
      )}
      <button class="quiet" aria-label="Adopt another" ?hidden=${freeCoats.length === 0} @click=${askToAdopt}>
        ${icon(plusIcon)} Adopt
      </button>
    </div>`;
  }
}
