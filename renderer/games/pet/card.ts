import petIcon from '~icons/game-icons/paw-print';
import type { GameCard } from '../../ui/game-card.ts';

export const petCard: GameCard = {
  id: 'pet',
  name: 'Pet',
  tagline: 'A small creature with its mind on show.',
  icon: petIcon,
  hue: 70,
  matches: {},
  load: async () => (await import('./index.ts')).screens,
};
