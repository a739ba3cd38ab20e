import { html } from 'lit';
import petIcon from '~icons/game-icons/paw-print';
import type { GameCard } from '../../ui/game-card.ts';
import { TAGLINE } from './mood.ts';

export const petCard: GameCard = {
  id: 'pet',
  name: 'Pet',
  tagline: TAGLINE,
  icon: petIcon,
  hue: 205,
  matches: {},
  status: () => html`<dh-pet-mood class="wrap"></dh-pet-mood>`,
  loadPicture: async () => (await import('./card-picture.ts')).petPicture(),
  load: async () => (await import('./index.ts')).screens,
};
