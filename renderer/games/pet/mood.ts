import { LitElement } from 'lit';
import { customElement } from 'lit/decorators.js';
import { shorten } from '../../../engine/core/words.ts';
import { firstPaint } from '../../ui/first-paint.ts';
import { household, loadPets, neediestPet } from './store.ts';

export const TAGLINE = 'A small creature with its mind on show.';
const LONGEST_NAME = 20;

/** The home card's line: the mood of the pet that most needs the player. */
@customElement('dh-pet-mood')
export class Mood extends LitElement {
  constructor() {
    super();
    household.watch(this);
    // The tagline stands in, and the pet's own screen reports the failure.
    firstPaint.then(loadPets).catch(() => undefined);
  }

  override render(): string {
    const { pets } = household.value;
    const neediest = neediestPet();
    if (!neediest) return TAGLINE;
    const { pet, paused, news } = neediest;
    const name = shorten(pet.name, LONGEST_NAME);
    const others = pets.length > 1 ? ` ${pets.length - 1} more at home.` : '';
    return `${name} is ${pet.state}${paused ? ' (paused)' : ''}${news.length > 0 ? ', and has news for you' : ''}.${others}`;
  }
}
