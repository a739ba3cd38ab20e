// The forms that name a pet: on adopting it, and later.
import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Pace } from '../../../engine/pet/pace.ts';
import type { PetView } from '../../../preload/games/pets.ts';
import { showDialog } from '../../ui/dialog.ts';
import { onSubmit, textField, tiles } from '../../ui/fields.ts';
import { askForName } from '../../ui/name-dialog.ts';
import { View } from '../../ui/view.ts';
import { COATS } from './art/creature.ts';
import './art/portrait.ts';
import { selectPet } from './selection.ts';
import { household } from './store.ts';

/** By coat, for a player who leaves the name blank. */
const NAMES = ['Pip', 'Sprig', 'Mallow', 'Puddle', 'Posy', 'Quince'];

export const suggestedName = (coat: number): string => NAMES[coat];

/** Gives the problem's message, or '' once the pet has moved in. */
export async function adopt(typed: string, coat: number, pace: Pace): Promise<string> {
  const error = await household.submit('pets.adopt', { name: typed.trim() || suggestedName(coat), coat, pace });
  const adopted = household.value.pets.find((pet) => pet.coat === coat);
  if (!error && adopted) selectPet(adopted.id);
  return error;
}

export function coatTiles(value: number, change: (coat: number) => void): TemplateResult {
  const options = household.value.freeCoats.map((coat) => ({
    value: coat,
    content: html`<dh-pet-portrait .coat=${coat}></dh-pet-portrait><span class="small">${COATS[coat].name}</span>`,
  }));
  return tiles({ label: 'Colour', value, options, change });
}

const KINDS: { pace: Pace; name: string; about: string }[] = [
  { pace: 'companion', name: 'One that grows up', about: 'Feed it once a day. It learns tricks.' },
  { pace: 'classic', name: 'A speedy one', about: 'Hungry in seconds. It stays a baby.' },
];

/** The kind that is offered first. */
export const USUAL_PACE = KINDS[0].pace;

export const kindStyles = css`
  .kinds .tiles {
    grid-template-columns: 1fr 1fr;
    line-height: 1.2;
  }
  .kinds .tile {
    padding-inline: 6px;
  }
  .kinds b {
    padding-inline: 18px;
  }
`;

export function kindTiles(value: Pace, change: (pace: Pace) => void): TemplateResult {
  const options = KINDS.map(({ pace, name, about }) => ({
    value: pace,
    content: html`<b>${name}</b> <span class="small soft">${about}</span>`,
  }));
  return html`<div class="kinds">${tiles({ label: 'Which kind would you like?', value, options, change })}</div>`;
}

@customElement('dh-pet-adoption')
export class Adoption extends View {
  static override styles = [
    kindStyles,
    css`
      .tiles {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(76px, 1fr));
        gap: var(--space-2);
        --size: 54px;
      }
    `,
  ];

  @state() private pace = USUAL_PACE;
  @state() private name = '';
  @state() private coat = household.value.freeCoats[0];
  @state() private error = '';

  private readonly submit = async (): Promise<void> => {
    this.error = await adopt(this.name, this.coat, this.pace);
    if (!this.error) this.emit('close');
  };

  override render(): TemplateResult {
    return html`<dh-dialog heading="Adopt a pet" @close=${() => this.emit('close')}>
      <form id="naming" class="stack" @submit=${onSubmit(this.submit)}>
        ${textField({
          label: 'Name',
          value: this.name,
          placeholder: suggestedName(this.coat),
          error: this.error,
          autofocus: true,
          change: (name) => {
            this.name = name;
            this.error = '';
          },
        })}
        ${coatTiles(this.coat, (coat) => (this.coat = coat))} ${kindTiles(this.pace, (pace) => (this.pace = pace))}
      </form>
      <button slot="actions" @click=${() => this.emit('close')}>Cancel</button>
      <button slot="actions" class="primary" form="naming">Adopt</button>
    </dh-dialog>`;
  }
}

export function askNewName({ id, pet }: PetView): Promise<unknown> {
  return askForName({
    heading: 'Rename your pet',
    value: pet.name,
    effect: () => ({ action: 'Rename' }),
    save: (name) => household.call('pets.rename', { id, name }),
  });
}

export function askToAdopt(): Promise<void> {
  return showDialog((close) => html`<dh-pet-adoption @close=${() => close()}></dh-pet-adoption>`);
}
