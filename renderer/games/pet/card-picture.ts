import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { poseOf } from './art/faces.ts';
import './art/room.ts';
import { household, neediestPet } from './store.ts';

/** The pet that most needs the player, still in its room, or a baby that waits to be adopted. */
@customElement('dh-own-pet')
export class OwnPet extends LitElement {
  static override styles = css`
    :host {
      display: grid;
      --radius: 0;
    }
  `;

  constructor() {
    super();
    household.watch(this);
  }

  override render(): TemplateResult {
    const view = neediestPet();
    return html`<dh-pet-room
      aria-hidden="true"
      close
      still
      .coat=${view?.coat ?? 0}
      .stage=${view?.stage ?? 'baby'}
      .pose=${view ? poseOf(view.pet) : 'waiting'}
      .toy=${view?.pet.toy ?? false}
    ></dh-pet-room>`;
  }
}

export const petPicture = (): TemplateResult => html`<dh-own-pet></dh-own-pet>`;
