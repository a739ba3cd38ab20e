import type { Member } from './team.ts';

/** Level 100, and legal in OU. */
export interface ReadyMadeTeam {
  id: string;
  name: string;
  /** How to play it, in a sentence. */
  plan: string;
  members: Member[];
}

function team(id: string, name: string, plan: string, sets: Record<string, string>): ReadyMadeTeam {
  const members = Object.entries(sets).map(([species, moves]) => ({
    species,
    nickname: '',
    level: 100,
    moves: moves.split(', '),
  }));
  return { id, name, plan, members };
}

export const READY_MADE: ReadyMadeTeam[] = [
  team('balance', 'Balance', 'Put one to sleep, wear the rest down, and keep Tauros for the end.', {
    Alakazam: 'Psychic, Seismic Toss, Thunder Wave, Recover',
    Exeggutor: 'Sleep Powder, Psychic, Stun Spore, Explosion',
    Chansey: 'Ice Beam, Thunderbolt, Thunder Wave, Soft-Boiled',
    Snorlax: 'Body Slam, Earthquake, Hyper Beam, Self-Destruct',
    Starmie: 'Surf, Thunderbolt, Thunder Wave, Recover',
    Tauros: 'Body Slam, Hyper Beam, Blizzard, Earthquake',
  }),
  team('paralysis', 'Paralysis', 'Paralyse all that you can, then let slow Rhydon and Slowbro move first.', {
    Starmie: 'Psychic, Blizzard, Thunder Wave, Recover',
    Chansey: 'Sing, Seismic Toss, Thunder Wave, Soft-Boiled',
    Zapdos: 'Thunderbolt, Drill Peck, Thunder Wave, Agility',
    Rhydon: 'Earthquake, Rock Slide, Body Slam, Substitute',
    Slowbro: 'Amnesia, Surf, Thunder Wave, Rest',
    Snorlax: 'Body Slam, Earthquake, Hyper Beam, Self-Destruct',
  }),
  team('trapping', 'Trapping', 'Once you are the faster, Wrap, Clamp and Fire Spin keep the other side from moving.', {
    Alakazam: 'Psychic, Seismic Toss, Thunder Wave, Recover',
    Victreebel: 'Sleep Powder, Stun Spore, Razor Leaf, Wrap',
    Cloyster: 'Clamp, Blizzard, Hyper Beam, Explosion',
    Dragonite: 'Agility, Wrap, Hyper Beam, Surf',
    Moltres: 'Agility, Fire Spin, Fire Blast, Hyper Beam',
    Chansey: 'Ice Beam, Counter, Thunder Wave, Soft-Boiled',
  }),
  team('explosions', 'Explosions', 'Trade one for one with Explosion, until nothing is left that stops Tauros.', {
    Gengar: 'Hypnosis, Thunderbolt, Night Shade, Explosion',
    Exeggutor: 'Sleep Powder, Psychic, Mega Drain, Explosion',
    Cloyster: 'Blizzard, Clamp, Rest, Explosion',
    Golem: 'Earthquake, Rock Slide, Body Slam, Explosion',
    Snorlax: 'Body Slam, Counter, Hyper Beam, Self-Destruct',
    Tauros: 'Body Slam, Hyper Beam, Blizzard, Earthquake',
  }),
  team('defence', 'Defence', 'Put up Reflect, heal often, and outlast whatever comes.', {
    Jynx: 'Lovely Kiss, Blizzard, Psychic, Rest',
    Chansey: 'Reflect, Seismic Toss, Thunder Wave, Soft-Boiled',
    Snorlax: 'Reflect, Body Slam, Earthquake, Rest',
    Alakazam: 'Reflect, Psychic, Thunder Wave, Recover',
    Starmie: 'Surf, Thunderbolt, Thunder Wave, Recover',
    Rhydon: 'Earthquake, Rock Slide, Body Slam, Rest',
  }),
  team('speed', 'Speed', 'Move first and hit hard: the faster a species, the more critical hits it lands.', {
    Gengar: 'Hypnosis, Thunderbolt, Psychic, Explosion',
    Jolteon: 'Thunderbolt, Double Kick, Pin Missile, Thunder Wave',
    Starmie: 'Hydro Pump, Blizzard, Thunderbolt, Recover',
    Alakazam: 'Psychic, Seismic Toss, Thunder Wave, Recover',
    Persian: 'Slash, Hyper Beam, Bubble Beam, Thunderbolt',
    Tauros: 'Body Slam, Hyper Beam, Blizzard, Earthquake',
  }),
  team('ice', 'Ice', 'Use ice moves until one freezes for good, then sweep with Articuno.', {
    Jynx: 'Lovely Kiss, Blizzard, Psychic, Counter',
    Lapras: 'Blizzard, Thunderbolt, Body Slam, Sing',
    Chansey: 'Ice Beam, Thunderbolt, Counter, Soft-Boiled',
    Snorlax: 'Ice Beam, Body Slam, Reflect, Rest',
    Golem: 'Earthquake, Rock Slide, Body Slam, Explosion',
    Articuno: 'Blizzard, Ice Beam, Agility, Hyper Beam',
  }),
  team('boosting', 'Boosting', 'Win a free turn, spend it on Swords Dance or Amnesia, and sweep.', {
    Starmie: 'Psychic, Blizzard, Thunder Wave, Recover',
    Venusaur: 'Sleep Powder, Swords Dance, Razor Leaf, Hyper Beam',
    Chansey: 'Ice Beam, Seismic Toss, Thunder Wave, Soft-Boiled',
    Sandslash: 'Swords Dance, Earthquake, Rock Slide, Hyper Beam',
    Kingler: 'Swords Dance, Crabhammer, Body Slam, Hyper Beam',
    Snorlax: 'Amnesia, Blizzard, Thunderbolt, Rest',
  }),
];
