export type TierRule = 'veterans' | 'ambush' | 'scars' | 'cunning';

export interface Tier {
  name: string;
  /** Multiply the health and the blows of every enemy. */
  health: number;
  damage: number;
  /** It also holds at every later tier. */
  adds?: TierRule;
}

export const TIERS: Tier[] = [
  { name: 'Wanderer', health: 1, damage: 1 },
  { name: 'Pathfinder', health: 1.05, damage: 1.08, adds: 'veterans' },
  { name: 'Delver', health: 1.1, damage: 1.18, adds: 'ambush' },
  { name: 'Champion', health: 1.18, damage: 1.32, adds: 'scars' },
  { name: 'Dragonslayer', health: 1.28, damage: 1.46, adds: 'cunning' },
];

export const VETERAN_ARMOUR = 1;
export const SCAR = 2;

export const TIER_RULES: Record<TierRule, string> = {
  veterans: `Veterans: the first enemy in every line has ${VETERAN_ARMOUR} more armour.`,
  ambush: 'Ambush: there is no reroll in the first round of a fight.',
  scars: `Scars: a hero who ends a fight fallen loses ${SCAR} maximum health.`,
  cunning: 'Cunning: in even rounds, enemies who would strike at random go for the weakest hero.',
};

export const hasRule = (tier: number, rule: TierRule): boolean =>
  TIERS.slice(0, tier).some(({ adds }) => adds === rule);
