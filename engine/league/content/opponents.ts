// The opponents' teams. Species and levels are those of Red and Blue; the machines are ours.
import type { Starter } from '../model.ts';

/** It knows the best moves of its level, and of the machines listed. */
export type Entry = [species: string, level: number, ...machines: string[]];

interface RivalPicks {
  /** His starter's three forms. */
  line: string[];
  /** The two that round out his team, and what they have become when he is Champion. */
  pair: string[];
  grown: string[];
  /** What more he teaches, by species, where he has no Gyarados to make him a threat. */
  machines?: Record<string, string[]>;
}

/** By the player's starter. He takes the one that beats it. */
export const RIVAL_PICKS: Record<Starter, RivalPicks> = {
  Bulbasaur: {
    line: ['Charmander', 'Charmeleon', 'Charizard'],
    pair: ['Exeggcute', 'Gyarados'],
    grown: ['Exeggutor', 'Gyarados'],
  },
  Charmander: {
    line: ['Squirtle', 'Wartortle', 'Blastoise'],
    pair: ['Growlithe', 'Exeggcute'],
    grown: ['Arcanine', 'Exeggutor'],
    machines: {
      Squirtle: ['Bubble Beam'],
      Wartortle: ['Bubble Beam'],
      Blastoise: ['Surf', 'Ice Beam'],
      Growlithe: ['Fire Blast', 'Body Slam'],
      Exeggcute: ['Psychic'],
    },
  },
  Squirtle: {
    line: ['Bulbasaur', 'Ivysaur', 'Venusaur'],
    pair: ['Gyarados', 'Growlithe'],
    grown: ['Gyarados', 'Arcanine'],
  },
};

/** The machine that he saves for each of his last team. */
const CHAMPION_MACHINES: Record<string, string> = {
  Exeggutor: 'Mega Drain',
  Gyarados: 'Body Slam',
  Arcanine: 'Fire Blast',
  Charizard: 'Fire Blast',
  Blastoise: 'Blizzard',
  Venusaur: 'Body Slam',
};

const armed = (species: string, level: number): Entry => [species, level, CHAMPION_MACHINES[species]];

function drilled(machines: RivalPicks['machines'], ...team: Entry[]): Entry[] {
  return team.map((entry) => [...entry, ...(machines?.[entry[0]] ?? [])]);
}

// prettier-ignore
export const TEAMS = {
  lab: ({ line }) => [[line[0], 5]],
  route22: ({ line }) => [['Pidgey', 9], [line[0], 8]],
  pewter: () => [['Geodude', 12], ['Onix', 14, 'Bide']],
  bridge: ({ line, machines }) => drilled(machines, ['Pidgeotto', 18], ['Abra', 15, 'Seismic Toss'], ['Rattata', 15, 'Water Gun'], [line[0], 17, 'Take Down']),
  cerulean: () => [['Staryu', 18], ['Starmie', 21, 'Bubble Beam']],
  ship: ({ line, machines }) => drilled(machines, ['Pidgeotto', 19, 'Take Down'], ['Raticate', 16, 'Bubble Beam'], ['Kadabra', 18, 'Thunder Wave'], [line[1], 20, 'Body Slam']),
  vermilion: () => [['Voltorb', 21], ['Pikachu', 18], ['Raichu', 24, 'Thunderbolt']],
  tower: ({ line, pair, machines }) => drilled(machines, ['Pidgeotto', 25, 'Double-Edge'], [pair[0], 23, 'Take Down'], [pair[1], 22, 'Take Down'], ['Kadabra', 20, 'Thunder Wave'], [line[1], 25, 'Body Slam']),
  celadon: () => [['Victreebel', 29], ['Tangela', 24, 'Mega Drain'], ['Vileplume', 29, 'Mega Drain']],
  fuchsia: () => [['Koffing', 37], ['Muk', 39, 'Body Slam'], ['Koffing', 37], ['Weezing', 43, 'Toxic']],
  silph: ({ line, pair, machines }) => drilled(machines, ['Pidgeot', 37], [pair[0], 38], [pair[1], 35], ['Alakazam', 35], [line[2], 40]),
  saffron: () => [['Kadabra', 38], ['Mr. Mime', 37], ['Venomoth', 38], ['Alakazam', 43, 'Psywave']],
  cinnabar: () => [['Growlithe', 42, 'Dig'], ['Ponyta', 40, 'Fire Blast'], ['Rapidash', 42, 'Body Slam'], ['Arcanine', 47, 'Fire Blast']],
  viridian: () => [['Rhyhorn', 45, 'Dig'], ['Dugtrio', 42], ['Nidoqueen', 44], ['Nidoking', 45, 'Earthquake'], ['Rhydon', 50, 'Earthquake']],
  gate: ({ line, pair, machines }) => [['Pidgeot', 47], ['Rhyhorn', 45], [pair[0], 45], [pair[1], 47], ['Alakazam', 50], ...drilled(machines, [line[2], 53])],
  lorelei: () => [['Dewgong', 54], ['Cloyster', 53], ['Slowbro', 54], ['Jynx', 56], ['Lapras', 56, 'Blizzard']],
  bruno: () => [['Onix', 53, 'Earthquake'], ['Hitmonchan', 55, 'Submission', 'Body Slam'], ['Hitmonlee', 55, 'Body Slam'], ['Onix', 56, 'Rock Slide', 'Earthquake'], ['Machamp', 58, 'Rock Slide', 'Body Slam', 'Earthquake']],
  agatha: () => [['Gengar', 56], ['Golbat', 56], ['Haunter', 55], ['Arbok', 58, 'Body Slam'], ['Gengar', 60, 'Mega Drain']],
  lance: () => [['Gyarados', 58, 'Thunderbolt'], ['Dragonair', 56], ['Dragonair', 56], ['Aerodactyl', 60, 'Double-Edge'], ['Dragonite', 62, 'Fire Blast']],
  champion: ({ line, grown }) => [['Pidgeot', 61], ['Alakazam', 59], ['Rhydon', 61, 'Rock Slide'], armed(grown[0], 61), armed(grown[1], 63), armed(line[2], 65)],
} satisfies Record<string, (rival: RivalPicks) => Entry[]>;
