import partyIcon from '~icons/game-icons/spiked-dragon-head';
import type { GameCard } from '../../ui/game-card.ts';
import { EXPEDITION } from '../expedition/id.ts';
import { OLD_EXPEDITION } from './old-expedition/id.ts';

export const partyCard: GameCard = {
  id: 'party',
  name: 'Party',
  tagline: 'Roll heroes, fight monsters, gain levels.',
  icon: partyIcon,
  hue: 158,
  matches: { party: 'Party', [EXPEDITION]: 'Expedition', [OLD_EXPEDITION]: 'Old expedition' },
  credits: ["Party's rules and sheet format follow RPG Creator."],
  loadCommands: async () => (await import('./sheets/commands.ts')).SHEET_COMMANDS,
  loadPicture: async () => (await import('./card-picture.ts')).partyPicture(),
  door: { label: 'Expedition', path: ['party', 'expedition'] },
  loadEntries: async () => ({ today: [await (await import('../expedition/lobby/today.ts')).dailyRoadEntry()] }),
  load: async () => (await import('./index.ts')).screens,
};
