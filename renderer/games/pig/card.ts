import pigIcon from '~icons/game-icons/pig';
import type { GameCard } from '../../ui/game-card.ts';

export const pigCard: GameCard = {
  id: 'pig',
  name: 'Pig',
  tagline: 'Roll or hold? Test your nerve against perfect play.',
  icon: pigIcon,
  hue: 345,
  matches: { pig: 'Pig' },
  practice: { label: 'Practise my mistakes', path: ['pig', 'puzzles'] },
  load: async () => (await import('./index.ts')).screens,
};
