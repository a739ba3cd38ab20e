// The numbers of the frame, which no ability, enemy or relic sets.

export const PARTY_SIZE = 4;
export const MOST_ENEMIES = 5;
export const POTION_HEALS = 7;
/** From this round on every blow of the enemies grows, so that no fight is worth dragging out. */
export const FURY = { round: 6, bossRound: 9, growth: 2 };
/** From this round on the heroes lose health, more each round, so that no dodge or revival can go on for ever. */
export const EXHAUSTION = { round: 13, growth: 2 };
/** The share of their health with which the fallen get up after a fight. */
export const GETS_UP_WITH = 0.25;
export const CAMP_HEALS = 0.5;
/** Maximum health gained by each hero for a boss or a feast, and by one for learning an ability or training. */
export const VIGOUR = { boss: 3, feast: 1, learning: 3, training: 3 };
export const GOLD = { start: 10, fight: 10, elite: 35, boss: 25 };
/** The share of a fight's gold that an enemy takes with it when it flees. */
export const FLEES_WITH = 0.5;
/** A trader's in the first region. Each later region adds `DEARER` of them. */
export const PRICES = { relic: 45, ownDie: 35, learn: 30, train: 40, master: 40, potions: 20, supply: 15 };
export const DEARER = 0.3;
export const LAST_SEED = 999_999_999;

export const SUPPLIES = ['gold', 'potions', 'rope', 'torches', 'water', 'rations'] as const;
export type Supply = (typeof SUPPLIES)[number];
/** The most that a party sets out with. */
export const ALLOWANCE = { potions: 3, rope: 1, torches: 1, water: 1, rations: 1 };
