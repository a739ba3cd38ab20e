import pokemonIcon from '~icons/game-icons/lightning-arc';
import type { GameCard } from '../../ui/game-card.ts';

export const pokemonCard: GameCard = {
  id: 'pokemon',
  name: 'Pokémon',
  tagline: 'Classic one-on-one, or full team battles.',
  icon: pokemonIcon,
  hue: 255,
  matches: { pokemon: 'Pokémon', teams: 'Team battle' },
  load: async () => (await import('./index.ts')).screens,
};
