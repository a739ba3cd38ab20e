export const STATS = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'] as const;
export const RACES = ['Human', 'Dwarf', 'Elf', 'Gnome', 'Halfling'] as const;
export const CLASSES = ['barbarian', 'cleric', 'wizard', 'sorcerer', 'fighter', 'rogue'] as const;

export type Stat = (typeof STATS)[number];
export type Race = (typeof RACES)[number];
export type CharacterClass = (typeof CLASSES)[number];
export type Adjustments = Partial<Record<Stat, number>>;

export const LIMITS = {
  level: 100,
  number: 1_000_000,
  itemKinds: 10_000,
  sheetBytes: 1_048_576,
  party: 6,
  enemies: 1000,
  /** Of monster, in one battle. */
  kinds: 100,
  undos: 20,
  tableUndos: 100,
  /** On everyone at the table together. */
  conditions: 1000,
  /** Of a monster, an encounter or an evening, in characters. */
  noteLength: 10_000,
  sheetsInFile: 1000,
  sheetLines: 50_000,
} as const;

export const RACE_ADJUSTMENTS: Record<Race, Adjustments> = {
  Human: { strength: 1, constitution: 1, intelligence: 1, wisdom: 1, charisma: 1 },
  Dwarf: { strength: 2, constitution: 2, wisdom: 1 },
  Elf: { dexterity: 2, intelligence: 1, wisdom: 1, charisma: 1 },
  Gnome: { dexterity: 2, intelligence: 2, constitution: 1 },
  Halfling: { dexterity: 2, constitution: 1, charisma: 2 },
};

export interface ClassTraits {
  /** The attack die has `dieBase` sides plus half of `dieStat`. */
  dieBase: number;
  dieStat: Stat;
  adjustments: Adjustments;
}

export const CLASS_TRAITS: Record<CharacterClass, ClassTraits> = {
  barbarian: { dieBase: 14, dieStat: 'strength', adjustments: { strength: 4, constitution: 4, intelligence: -4 } },
  cleric: { dieBase: 8, dieStat: 'constitution', adjustments: { constitution: 4, wisdom: 4, dexterity: -4 } },
  wizard: { dieBase: 12, dieStat: 'wisdom', adjustments: { intelligence: 4, wisdom: 4, strength: -4 } },
  sorcerer: { dieBase: 14, dieStat: 'intelligence', adjustments: { dexterity: 4, intelligence: 4, charisma: -4 } },
  fighter: { dieBase: 10, dieStat: 'charisma', adjustments: { strength: 4, charisma: 4, wisdom: -4 } },
  rogue: { dieBase: 10, dieStat: 'dexterity', adjustments: { dexterity: 4, strength: 4, constitution: -4 } },
};

/** A battle still undecided after this round is drawn. A commanded round is up to seven steps of a match. */
export const LAST_ROUNDS = { automatic: 20_000, command: 10_000 } as const;

export const POTIONS = {
  'small health potion': { dice: [6], clericBonus: 4 },
  'large health potion': { dice: [20, 6], clericBonus: 12 },
} as const;
export type Potion = keyof typeof POTIONS;
export const POTION_KINDS = Object.keys(POTIONS) as Potion[];

/** Stats by hand, before race and class. */
export const POINT_BUY = { points: 72, min: 8, max: 16, hp: 14 } as const;

export const STARTING_ITEMS = [
  { item: '50 ft rope', count: 1 },
  { item: 'small health potion', count: 4 },
  { item: 'torch', count: 2 },
  { item: 'water', count: 3 },
  { item: 'rations', count: 1 },
] as const;

export const KNOWN_ITEMS: readonly string[] = [
  ...new Set([...Object.keys(POTIONS), ...STARTING_ITEMS.map(({ item }) => item)]),
];
