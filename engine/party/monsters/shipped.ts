import type { Monster, Monsters, Portrait } from './model.ts';

export const ENEMY_KINDS = ['goblin', 'skeleton', 'dragon'] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

/** RPG Creator's three. */
export const ORIGINAL_MONSTERS: Record<EnemyKind, Monster> = {
  goblin: { name: 'goblin', plural: 'goblins', portrait: 'goblin', hp: 10, die: 5, miss: 30, experience: 10 },
  skeleton: { name: 'skeleton', plural: 'skeletons', portrait: 'skeleton', hp: 15, die: 10, miss: 20, experience: 20 },
  dragon: { name: 'dragon', plural: 'dragons', portrait: 'dragon', hp: 100, die: 30, miss: 10, experience: 50 },
};

const OTHERS: [kind: Portrait, name: string, plural: string, hp: number, die: number, miss: number, xp: number][] = [
  ['rat', 'giant rat', 'giant rats', 4, 3, 40, 5],
  ['bat', 'cave bat', 'cave bats', 2, 2, 10, 5],
  ['slime', 'slime', 'slimes', 24, 3, 35, 5],
  ['imp', 'imp', 'imps', 5, 8, 35, 10],
  ['bandit', 'bandit', 'bandits', 12, 6, 25, 10],
  ['wolf', 'wolf', 'wolves', 11, 8, 20, 15],
  ['zombie', 'zombie', 'zombies', 26, 8, 50, 10],
  ['spider', 'giant spider', 'giant spiders', 14, 6, 5, 15],
  ['cultist', 'cultist', 'cultists', 9, 14, 40, 20],
  ['orc', 'orc', 'orcs', 22, 12, 30, 20],
  ['ghost', 'ghost', 'ghosts', 18, 10, 0, 25],
  ['harpy', 'harpy', 'harpies', 20, 12, 15, 25],
  ['mimic', 'mimic', 'mimics', 30, 16, 25, 30],
  ['bear', 'cave bear', 'cave bears', 42, 14, 25, 25],
  ['ogre', 'ogre', 'ogres', 55, 24, 50, 30],
  ['minotaur', 'minotaur', 'minotaurs', 60, 20, 25, 35],
  ['troll', 'troll', 'trolls', 85, 16, 30, 30],
  ['vampire', 'vampire', 'vampires', 65, 22, 5, 45],
  ['golem', 'stone golem', 'stone golems', 150, 20, 45, 30],
  ['hydra', 'hydra', 'hydras', 170, 36, 20, 60],
];

export const SHIPPED_MONSTERS: Monsters = {
  ...ORIGINAL_MONSTERS,
  ...Object.fromEntries(
    OTHERS.map(([kind, name, plural, hp, die, miss, experience]) => [
      kind,
      { name, plural, portrait: kind, hp, die, miss, experience },
    ]),
  ),
};
