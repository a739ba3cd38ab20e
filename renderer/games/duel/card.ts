import duelIcon from '~icons/game-icons/crossed-swords';
import type { GameCard } from '../../ui/game-card.ts';

export const duelCard: GameCard = {
  id: 'duel',
  name: 'Duel',
  tagline: 'Two fighters, and the exact odds of every round.',
  icon: duelIcon,
  hue: 25,
  matches: { duel: 'Duel' },
  load: async () => (await import('./index.ts')).screens,
};
