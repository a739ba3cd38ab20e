import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { household, loadPets, neediestPet } from './store.ts';

/** The pet that most needs the player, or a baby waiting to be adopted. It is still, and as wide as --size. */
@customElement('dh-own-pet')
export class OwnPet extends LitElement {
  static override styles = css`
    :host {
      display: grid;
      width: var(--size, 36px);
      aspect-ratio: 14 / 13;
    }
  `;

  constructor() {
    super();
    household.watch(this);
    // The baby stands in, and the pet's own screen reports the failure.
    loadPets().catch(() => undefined);
    // The drawing is no part of start-up.
    void import('./art/portrait.ts');
  }

  override render(): TemplateResult {
    const view = neediestPet();
    return html`<dh-pet-portrait
      .coat=${view?.coat ?? 0}
      .stage=${view?.stage ?? 'baby'}
      .pose=${view?.pet.state ?? 'waiting'}
    ></dh-pet-portrait>`;
  }
}
