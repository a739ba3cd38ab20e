import { html } from 'lit';
import pigIcon from '~icons/game-icons/pig';
import type { GameCard } from '../../ui/game-card.ts';
import './training/status.ts';

export const pigCard: GameCard = {
  id: 'pig',
  name: 'Pig',
  tagline: 'Roll or hold? Test your nerve against perfect play.',
  icon: pigIcon,
  hue: 345,
  matches: { pig: 'Pig' },
  practice: {
    label: 'Train',
    path: ['pig', 'train'],
    status: () => html`<dh-pig-training-status></dh-pig-training-status>`,
  },
  loadPicture: async () => (await import('./card-picture.ts')).pigPicture(),
  load: async () => (await import('./index.ts')).screens,
};
