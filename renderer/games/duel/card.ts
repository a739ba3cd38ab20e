import duelIcon from '~icons/game-icons/crossed-swords';
import type { GameCard } from '../../ui/game-card.ts';

export const duelCard: GameCard = {
  id: 'duel',
  name: 'Duel',
  tagline: 'Trust to the dice, or outguess a friend in Tactics.',
  icon: duelIcon,
  hue: 25,
  matches: { duel: 'Duel', tactics: 'Tactics' },
  door: { label: 'Tactics', path: ['duel', 'tactics'] },
  loadPicture: async () => (await import('./card-picture.ts')).duelPicture(),
  load: async () => (await import('./index.ts')).screens,
};
