// The numbers of the frame, which no ability, enemy or relic sets.

export const PARTY_SIZE = 4;
export const MOST_ENEMIES = 5;
export const POTION_HEALS = 4;
/** From this round on every blow of the enemies grows, so that no fight is worth dragging out. */
export const FURY = { round: 6, bossRound: 9, growth: 2 };
/** The share of their health with which the fallen get up after a fight. */
export const GETS_UP_WITH = 0.25;
export const CAMP_HEALS = 0.5;
/** Maximum health gained by each hero for a boss, and by one for learning an ability. */
export const VIGOUR = { boss: 3, learning: 2 };
export const GOLD = { start: 10, fight: 10, elite: 25, boss: 25 };
export const PRICES = { relic: 40, learn: 30, train: 35, potions: 15 };
export const LAST_SEED = 999_999_999;

export const SUPPLIES = ['gold', 'potions', 'rope', 'torches', 'water', 'rations'] as const;
export type Supply = (typeof SUPPLIES)[number];
