// The twenty battles, in order. It imports no simulator, so main may use it.
import type { Mode } from '../model.ts';
import type { TEAMS } from './opponents.ts';

export type StopId = keyof typeof TEAMS;

export interface Stop {
  id: StopId;
  opponent: string;
  /** Names the opponent's drawing. */
  portrait: string;
  place: string;
  /** The level of all the player's Pokémon. It never falls, as that would undo evolutions. */
  level: number;
  badge: string | null;
  greeting: string;
  farewell: string;
}

export const ROAD: Stop[] = [
  {
    id: 'lab',
    opponent: 'Blue',
    portrait: 'rival',
    place: 'Pallet Town',
    level: 7,
    badge: null,
    greeting: "I picked mine to beat yours. Let's see if it does!",
    farewell: "Beginner's luck. It won't happen twice.",
  },
  {
    id: 'route22',
    opponent: 'Blue',
    portrait: 'rival',
    place: 'Route 22',
    level: 10,
    badge: null,
    greeting: "The League is that way, and you are not ready. I'll prove it.",
    farewell: 'I only let you win to see your moves.',
  },
  {
    id: 'pewter',
    opponent: 'Brock',
    portrait: 'brock',
    place: 'Pewter Gym',
    level: 12,
    badge: 'Boulder',
    greeting: 'Scratches and pecks slide off stone. Did you bring anything better?',
    farewell: 'Even stone cracks. Well fought.',
  },
  {
    id: 'bridge',
    opponent: 'Blue',
    portrait: 'rival',
    place: 'Nugget Bridge',
    level: 18,
    badge: null,
    greeting: 'I have four now. Count them!',
    farewell: 'Four was plenty. The bridge was wobbling.',
  },
  {
    id: 'cerulean',
    opponent: 'Misty',
    portrait: 'misty',
    place: 'Cerulean Gym',
    level: 20,
    badge: 'Cascade',
    greeting: 'My Starmie is faster than anything you have. Hold your breath.',
    farewell: 'Fine. You can swim.',
  },
  {
    id: 'ship',
    opponent: 'Blue',
    portrait: 'rival',
    place: 'S.S. Anne',
    level: 21,
    badge: null,
    greeting: "Who let you on board? I'll walk you to the plank.",
    farewell: "I was seasick. That one doesn't count.",
  },
  {
    id: 'vermilion',
    opponent: 'Lt. Surge',
    portrait: 'surge',
    place: 'Vermilion Gym',
    level: 24,
    badge: 'Thunder',
    greeting: "Keep your feet on the ground, recruit, or you'll light up!",
    farewell: 'You blew my fuse. Dismissed, with honours!',
  },
  {
    id: 'tower',
    opponent: 'Blue',
    portrait: 'rival',
    place: 'Pokémon Tower',
    level: 25,
    badge: null,
    greeting: 'Scared of ghosts? You should be scared of me.',
    farewell: "Something cold touched my neck. I'm leaving.",
  },
  {
    id: 'celadon',
    opponent: 'Erika',
    portrait: 'erika',
    place: 'Celadon Gym',
    level: 28,
    badge: 'Rainbow',
    greeting: 'The pollen makes everyone so drowsy. Do lie down.',
    farewell: 'What a lovely way to be woken.',
  },
  {
    id: 'fuchsia',
    opponent: 'Koga',
    portrait: 'koga',
    place: 'Fuchsia Gym',
    level: 33,
    badge: 'Soul',
    greeting: 'I need not hurry. The poison does that for me.',
    farewell: 'You saw through the smoke.',
  },
  {
    id: 'silph',
    opponent: 'Blue',
    portrait: 'rival',
    place: 'Silph Co.',
    level: 39,
    badge: null,
    greeting: 'Mine are fully grown. Are yours?',
    farewell: 'How do you keep doing that?',
  },
  {
    id: 'saffron',
    opponent: 'Sabrina',
    portrait: 'sabrina',
    place: 'Saffron Gym',
    level: 44,
    badge: 'Marsh',
    greeting: 'I know which move you will pick. Pick it anyway.',
    farewell: 'That is not what I foresaw.',
  },
  {
    id: 'cinnabar',
    opponent: 'Blaine',
    portrait: 'blaine',
    place: 'Cinnabar Gym',
    level: 44,
    badge: 'Volcano',
    greeting: 'A riddle! What walks in on two legs and leaves as toast?',
    farewell: 'The answer was me. Splendid!',
  },
  {
    id: 'viridian',
    opponent: 'Giovanni',
    portrait: 'giovanni',
    place: 'Viridian Gym',
    level: 46,
    badge: 'Earth',
    greeting: 'You have been a nuisance. The ground will swallow you.',
    farewell: 'Take it. I have other plans to make.',
  },
  {
    id: 'gate',
    opponent: 'Blue',
    portrait: 'rival',
    place: 'League Gate',
    level: 54,
    badge: null,
    greeting: 'Eight badges? Me too. Only one of us goes first.',
    farewell: 'Go on, then. I know a short cut.',
  },
  {
    id: 'lorelei',
    opponent: 'Lorelei',
    portrait: 'lorelei',
    place: 'The Ice Hall',
    level: 61,
    badge: null,
    greeting: 'Most challengers freeze at the first door.',
    farewell: 'You kept a cool head. Go through.',
  },
  {
    id: 'bruno',
    opponent: 'Bruno',
    portrait: 'bruno',
    place: 'The Stone Hall',
    level: 61,
    badge: null,
    greeting: 'We have trained under waterfalls for this. Stand firm!',
    farewell: 'You are the stronger. I will train more.',
  },
  {
    id: 'agatha',
    opponent: 'Agatha',
    portrait: 'agatha',
    place: 'The Shadow Hall',
    level: 63,
    badge: null,
    greeting: 'Come closer, child. My friends are already behind you.',
    farewell: 'Ha! Not a tremble. Off you go.',
  },
  {
    id: 'lance',
    opponent: 'Lance',
    portrait: 'lance',
    place: 'The Dragon Hall',
    level: 63,
    badge: null,
    greeting: 'Dragons bow to nobody. Give them a reason.',
    farewell: 'They bow. But someone got here before you.',
  },
  {
    id: 'champion',
    opponent: 'Blue',
    portrait: 'champion',
    place: "The Champion's Hall",
    level: 70,
    badge: null,
    greeting: "Surprised? I'm the Champion. It was always going to be us two.",
    farewell: "No excuses this time. You're the best.",
  },
];

/**
 * Story's last levels let even a careless party through, which would leave a careful one nothing to fear. Ironman's
 * are lower, so that its hardest battles come last.
 */
const IRONMAN_LEVELS: Partial<Record<StopId, number>> = {
  saffron: 43,
  gate: 51,
  lorelei: 55,
  bruno: 55,
  agatha: 56,
  lance: 57,
  champion: 63,
};

export const ROADS: Record<Mode, Stop[]> = {
  story: ROAD,
  ironman: ROAD.map((stop) => ({ ...stop, level: IRONMAN_LEVELS[stop.id] ?? stop.level })),
};
