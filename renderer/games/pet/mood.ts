import { LitElement } from 'lit';
import { customElement } from 'lit/decorators.js';
import { shorten } from '../../../engine/core/words.ts';
import { household, loadPets } from './store.ts';

export const TAGLINE = 'A small creature with its mind on show.';
const LONGEST_NAME = 20;

/** The home card's line: the mood of the pet that most needs the player. */
@customElement('dh-pet-mood')
export class Mood extends LitElement {
  constructor() {
    super();
    household.watch(this);
    // The tagline stands in, and the pet's own screen reports the failure.
    loadPets().catch(() => undefined);
  }

  override render(): string {
    const { pets } = household.value;
    if (pets.length === 0) return TAGLINE;
    const { pet, paused, hasNews } =
      pets.find(({ pet }) => pet.state === 'hungry') ?? pets.find(({ hasNews }) => hasNews) ?? pets[0];
    const name = shorten(pet.name, LONGEST_NAME);
    const others = pets.length > 1 ? ` ${pets.length - 1} more at home.` : '';
    return `${name} is ${pet.state}${paused ? ' (paused)' : ''}${hasNews ? ', and has news for you' : ''}.${others}`;
  }
}
