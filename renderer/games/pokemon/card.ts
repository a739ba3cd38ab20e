import pokemonIcon from '~icons/game-icons/lightning-arc';
import type { GameCard } from '../../ui/game-card.ts';
import { HAS_ART } from './generated/has-art.ts';
import { endgameStatus } from './lab/today.ts';

export const pokemonCard: GameCard = {
  id: 'pokemon',
  name: 'Pokémon',
  tagline: 'A quick duel, the League, or full team battles.',
  icon: pokemonIcon,
  hue: 255,
  matches: { pokemon: 'Pokémon', teams: 'Team battle', league: 'League battle', showdown: 'Showdown replay' },
  credits: [
    'Pokémon, their names and their pictures belong to Nintendo, Creatures and Game Freak. Dicehall is an unofficial ' +
      `fan project, not affiliated with or endorsed by them. ${HAS_ART ? 'The pictures come from PokéSprite.' : 'This build has none of their pictures.'}`,
    'Pokémon data and the rules of team battles come from Pokémon Showdown, through the pkmn packages.',
    "The classic battle's rules and movesets follow Christopher Cao's Pokemon Battle Simulator.",
  ],
  loadStatistics: async () => (await import('./showdown/statistics.ts')).replayStatistics,
  loadEntries: async () => ({
    underWay: await (await import('../league/under-way.ts')).runsUnderWay(),
    today: [{ title: 'Daily endgame', detail: endgameStatus(), action: 'Solve', path: ['pokemon', 'lab', 'endgame'] }],
  }),
  loadPicture: async () => (await import('./card-picture.ts')).pokemonPicture(),
  door: { label: 'League', path: ['pokemon', 'league'] },
  loadCommands: async () => (await import('./teams/commands.ts')).COMMANDS,
  load: async () => (await import('./index.ts')).screens,
};
