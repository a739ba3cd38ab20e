export const VETERAN_ARMOUR = 1;
export const SCAR = 2;
export const LEAN_CAMP_HEALS = 0.35;
export const SOONER_FURY = 2;
export const BOSS_HEALS = 0.5;

export const TIER_RULES = {
  veterans: `Veterans: the first enemy in every line has ${VETERAN_ARMOUR} more armour.`,
  ambush: 'Ambush: there is no reroll in the first round of a fight.',
  scars: `Scars: a hero who ends a fight fallen loses ${SCAR} maximum health.`,
  cunning: 'Cunning: in even rounds, enemies who would strike at random go for the weakest hero.',
  lean: `Lean times: a rest heals only ${LEAN_CAMP_HEALS * 100}% of each hero’s health.`,
  impatience: `Impatience: fury comes ${SOONER_FURY} rounds sooner.`,
  champions: 'Champions: elites and bosses start each round with 1 more dodge.',
  noRespite: `No respite: beating a boss heals only ${BOSS_HEALS * 100}% of each hero’s health.`,
  dread: 'Dread: against a boss, the party rolls no spare die.',
};
export type TierRule = keyof typeof TIER_RULES;

interface Tier {
  name: string;
  /** Multiply the health and the blows of every enemy. */
  health: number;
  damage: number;
  /** It also holds at every later tier. */
  adds?: TierRule;
}

export const TIERS: Tier[] = [
  { name: 'Wanderer', health: 1, damage: 1 },
  { name: 'Pathfinder', health: 1.06, damage: 1.08, adds: 'veterans' },
  { name: 'Delver', health: 1.13, damage: 1.18, adds: 'ambush' },
  { name: 'Champion', health: 1.21, damage: 1.3, adds: 'scars' },
  { name: 'Dragonslayer', health: 1.27, damage: 1.38, adds: 'cunning' },
  { name: 'Outrider', health: 1.3, damage: 1.41, adds: 'lean' },
  { name: 'Warden', health: 1.3, damage: 1.42, adds: 'impatience' },
  { name: 'Paragon', health: 1.31, damage: 1.42, adds: 'champions' },
  { name: 'Legend', health: 1.31, damage: 1.43, adds: 'noRespite' },
  { name: 'Myth', health: 1.32, damage: 1.43, adds: 'dread' },
];

export const hasRule = (tier: number, rule: TierRule): boolean =>
  TIERS.some(({ adds }, index) => adds === rule && index < tier);
