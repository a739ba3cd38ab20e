import { z } from 'zod';
import { nameKey } from '../../core/seats.ts';
import { readName, wholeNumber } from '../../core/text.ts';
import { formatNumber } from '../../core/words.ts';
import { LIMITS } from '../tables.ts';
import type { Damage } from './damage.ts';

// prettier-ignore
export const PORTRAITS = [
  'beast', 'goblin', 'skeleton', 'dragon', 'rat', 'bat', 'slime', 'imp', 'bandit', 'wolf', 'zombie', 'spider',
  'cultist', 'orc', 'ghost', 'harpy', 'mimic', 'bear', 'ogre', 'minotaur', 'troll', 'vampire', 'golem', 'hydra',
  'snake', 'scorpion', 'boar', 'lizard', 'witch', 'knight', 'medusa', 'cyclops', 'tree', 'gargoyle', 'mummy',
  'werewolf', 'wyvern', 'kraken', 'reaper', 'devil',
] as const;
export type Portrait = (typeof PORTRAITS)[number];

export interface Monster extends Damage {
  name: string;
  hp: number;
  /** In each round, each with a target and rolls of its own. Left out, one. */
  attacks?: number;
  /** In percent. */
  miss: number;
  /** What a hit on it earns. */
  experience: number;
  portrait?: Portrait;
  /** For the game master, on any number of lines. */
  notes?: string;
  /** Only the shipped monsters have one. */
  plural?: string;
}

/** The same for names that mean one monster. Word curls the apostrophe that Notepad leaves straight. */
export const monsterKey = (name: string): string => nameKey(name).replace(/[‘’]/g, "'");

export type MonsterNumber = 'hp' | 'die' | 'dice' | 'bonus' | 'attacks' | 'miss' | 'experience';

export const MONSTER_RANGES: Record<MonsterNumber, [min: number, max: number]> = {
  hp: [1, LIMITS.number],
  die: [1, LIMITS.number],
  dice: [1, 40],
  bonus: [-LIMITS.number, LIMITS.number],
  attacks: [1, 10],
  miss: [0, 100],
  experience: [0, LIMITS.number],
};

export const gameMasterNotes = z
  .string()
  .max(LIMITS.noteLength, `Notes hold at most ${formatNumber(LIMITS.noteLength)} characters.`);

export const monsterSchema = z.object({
  name: z.string().superRefine((typed, context) => {
    const name = readName(typed);
    if (!name.ok) context.addIssue(name.error.message);
  }),
  hp: wholeNumber(...MONSTER_RANGES.hp),
  die: wholeNumber(...MONSTER_RANGES.die),
  dice: wholeNumber(...MONSTER_RANGES.dice).optional(),
  bonus: wholeNumber(...MONSTER_RANGES.bonus).optional(),
  attacks: wholeNumber(...MONSTER_RANGES.attacks).optional(),
  miss: wholeNumber(...MONSTER_RANGES.miss),
  experience: wholeNumber(...MONSTER_RANGES.experience),
  portrait: z.enum(PORTRAITS).optional(),
  notes: gameMasterNotes.optional(),
  plural: z.string().max(80).optional(),
});

/** Without the parts that say only what is understood anyway, so that equal monsters are stored alike. */
export function withoutDefaults<M extends Partial<Monster>>({ dice, bonus, attacks, notes, ...rest }: M): M {
  return {
    ...rest,
    ...(dice && dice > 1 && { dice }),
    ...(bonus && { bonus }),
    ...(attacks && attacks > 1 && { attacks }),
    ...(notes && { notes }),
  } as M;
}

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
