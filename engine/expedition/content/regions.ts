import type { EnemyId } from './enemies.ts';

export interface Region {
  name: string;
  /** Multiply the health and the blows of every enemy met here. */
  health: number;
  damage: number;
  /** The first row of the map draws on `openers`. */
  openers: EnemyId[][];
  fights: EnemyId[][];
  elites: EnemyId[][];
  bosses: EnemyId[][];
}

const lines = (...groups: EnemyId[][]): EnemyId[][] => groups;

export const REGIONS: Region[] = [
  {
    name: 'Thornwood',
    health: 1.3,
    damage: 1.55,
    openers: lines(
      ['goblin', 'goblin', 'archer'],
      ['wolf', 'wolf', 'goblin'],
      ['boar', 'goblin', 'archer'],
      ['goblin', 'spider', 'wolf'],
      ['goblin', 'cutpurse', 'goblin'],
    ),
    fights: lines(
      ['shieldBearer', 'archer', 'archer', 'goblin'],
      ['wolf', 'wolf', 'wolf', 'archer'],
      ['boar', 'shaman', 'goblin', 'goblin'],
      ['cutpurse', 'goblin', 'wolf', 'shaman'],
      ['spider', 'spider', 'boar', 'archer'],
      ['shieldBearer', 'cutpurse', 'boar'],
      ['boar', 'boar', 'shaman'],
    ),
    elites: lines(['ogre', 'shaman', 'archer'], ['shieldBearer', 'ogre', 'cutpurse'], ['wolf', 'ogre', 'wolf']),
    bosses: lines(['shieldBearer', 'goblinKing', 'archer'], ['spider', 'broodmother', 'spider']),
  },
  {
    name: 'The Barrow Fens',
    health: 1.3,
    damage: 1.6,
    openers: lines(
      ['skeleton', 'skeleton', 'bat', 'bat'],
      ['slime', 'ghost', 'slime'],
      ['skeleton', 'witch', 'ghost', 'spider'],
      ['bat', 'slime', 'skeleton', 'cutpurse'],
    ),
    fights: lines(
      ['skeleton', 'necromancer', 'skeleton', 'bat'],
      ['ghost', 'ghost', 'witch', 'bat'],
      ['slime', 'witch', 'slime'],
      ['shieldBearer', 'necromancer', 'ghost', 'bat'],
      ['bat', 'bat', 'slime', 'shaman'],
      ['skeleton', 'skeleton', 'witch', 'boar'],
      ['spider', 'slime', 'necromancer', 'spider'],
    ),
    elites: lines(
      ['skeleton', 'graveKnight', 'witch'],
      ['ghost', 'graveKnight', 'necromancer'],
      ['bat', 'graveKnight', 'slime', 'bat'],
    ),
    bosses: lines(['skeleton', 'lich', 'skeleton'], ['slime', 'hydra']),
  },
  {
    name: 'Cinder Peak',
    health: 1.8,
    damage: 1.8,
    openers: lines(
      ['orc', 'imp', 'salamander', 'imp'],
      ['golem', 'wisp', 'cultist', 'imp'],
      ['salamander', 'cultist', 'orc'],
      ['orc', 'wisp', 'orc'],
    ),
    fights: lines(
      ['golem', 'imp', 'golem', 'cultist'],
      ['orc', 'cultist', 'orc', 'wisp'],
      ['salamander', 'wisp', 'salamander', 'golem'],
      ['shieldBearer', 'orc', 'imp', 'salamander', 'cutpurse'],
      ['imp', 'cultist', 'imp', 'orc', 'wisp'],
      ['witch', 'golem', 'salamander', 'orc'],
      ['ghost', 'wisp', 'golem', 'orc'],
    ),
    elites: lines(['imp', 'troll', 'cultist', 'imp'], ['wisp', 'troll', 'golem'], ['salamander', 'troll', 'orc']),
    bosses: lines(['cultist', 'emberDragon', 'imp'], ['wisp', 'stormDragon', 'cultist']),
  },
];
