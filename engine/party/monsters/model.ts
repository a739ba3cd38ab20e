import { z } from 'zod';
import { readName, wholeNumber } from '../../core/text.ts';
import { LIMITS } from '../tables.ts';

// prettier-ignore
export const PORTRAITS = [
  'beast', 'goblin', 'skeleton', 'dragon', 'rat', 'bat', 'slime', 'imp', 'bandit', 'wolf', 'zombie', 'spider',
  'cultist', 'orc', 'ghost', 'harpy', 'mimic', 'bear', 'ogre', 'minotaur', 'troll', 'vampire', 'golem', 'hydra',
  'snake', 'scorpion', 'boar', 'lizard', 'witch', 'knight', 'medusa', 'cyclops', 'tree', 'gargoyle', 'mummy',
  'werewolf', 'wyvern', 'kraken', 'reaper', 'devil',
] as const;
export type Portrait = (typeof PORTRAITS)[number];

export interface Monster {
  name: string;
  hp: number;
  /** The sides of its attack die. */
  die: number;
  /** In percent. */
  miss: number;
  /** What a hit on it earns. */
  experience: number;
  portrait?: Portrait;
  /** Only the shipped monsters have one. */
  plural?: string;
}

export type MonsterNumber = 'hp' | 'die' | 'miss' | 'experience';

export const MONSTER_RANGES: Record<MonsterNumber, [min: number, max: number]> = {
  hp: [1, LIMITS.number],
  die: [1, LIMITS.number],
  miss: [0, 100],
  experience: [0, LIMITS.number],
};

export const monsterSchema = z.object({
  name: z.string().superRefine((typed, context) => {
    const name = readName(typed);
    if (!name.ok) context.addIssue(name.error.message);
  }),
  hp: wholeNumber(...MONSTER_RANGES.hp),
  die: wholeNumber(...MONSTER_RANGES.die),
  miss: wholeNumber(...MONSTER_RANGES.miss),
  experience: wholeNumber(...MONSTER_RANGES.experience),
  portrait: z.enum(PORTRAITS).optional(),
  plural: z.string().max(80).optional(),
});

/** A monster's id in the bestiary, which a rename does not change. */
export const kindSchema = z.string().regex(/^[a-z0-9-]{1,40}$/);

/** By kind. */
export type Monsters = Record<string, Monster>;
export const monstersSchema: z.ZodType<Monsters> = z.record(kindSchema, monsterSchema);

export function knowsAll(monsters: Monsters, line: { kind: string }[]): boolean {
  return line.every(({ kind }) => Object.hasOwn(monsters, kind));
}

/** Those of `monsters` that stand in the line, in the order in which they first do. */
export function monstersIn(monsters: Monsters, line: { kind: string }[]): Monsters {
  const known = line.filter(({ kind }) => Object.hasOwn(monsters, kind));
  return Object.fromEntries(known.map(({ kind }) => [kind, monsters[kind]]));
}
