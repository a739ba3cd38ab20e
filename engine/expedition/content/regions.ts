import type { EnemyId } from './enemies.ts';

export interface Region {
  /** As it stands inside a sentence. */
  name: string;
  /** Multiply the health and the blows of every enemy met here. */
  health: number;
  damage: number;
  /** How much of a tier's added strength they get. A party that has no build yet could not bear it all. */
  tierShare: number;
  /** A line may hold two of a kind of these, but only one of a specialist. */
  troops: EnemyId[];
  specialists: EnemyId[];
  elites: EnemyId[];
  bosses: EnemyId[];
}

/** One map is peopled by so many of its region's troops and as many of its specialists, with one elite and one boss. */
export const KINDS_ON_A_MAP = 3;
/** The weight of a line: in a map's first row, in its later ones, and beside an elite or a boss. */
export const LINE_WEIGHTS = { opener: 11, fight: 13, elite: 10, boss: 7 };
export const MOST_SPECIALISTS = 2;

export const REGIONS: Region[] = [
  {
    name: 'Thornwood',
    health: 1.35,
    damage: 1.4,
    tierShare: 0.75,
    troops: ['goblin', 'archer', 'wolf', 'boar', 'spider', 'fox'],
    specialists: ['shaman', 'shieldBearer', 'cutpurse', 'toadstool', 'sapling', 'magpie'],
    elites: ['ogre', 'direBear'],
    bosses: ['goblinKing', 'broodmother', 'elderOak'],
  },
  {
    name: 'the Barrow Fens',
    health: 1.45,
    damage: 1.5,
    tierShare: 1.05,
    troops: ['skeleton', 'bat', 'slime', 'ghost', 'rat', 'snapper'],
    specialists: ['necromancer', 'witch', 'toad', 'mummy', 'banshee', 'scarecrow'],
    elites: ['graveKnight', 'vampire'],
    bosses: ['lich', 'hydra', 'fenHag'],
  },
  {
    name: 'Cinder Peak',
    health: 1.8,
    damage: 1.9,
    tierShare: 1.2,
    troops: ['imp', 'golem', 'salamander', 'orc', 'hellhound', 'whelp'],
    specialists: ['cultist', 'wisp', 'kobold', 'harpy', 'gargoyle', 'mimic'],
    elites: ['troll', 'minotaur'],
    bosses: ['emberDragon', 'stormDragon', 'hoardDragon'],
  },
];
