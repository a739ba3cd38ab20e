import { z } from 'zod';
import { CLASS_TRAITS, CLASSES, LIMITS, RACES, STATS, type CharacterClass, type Race, type Stat } from './tables.ts';

/** The part of a character that fights. */
export interface Combatant {
  name: string;
  race: Race;
  class: CharacterClass;
  level: number;
  experience: number;
  hp: number;
  maxHp: number;
  stats: Record<Stat, number>;
}

export interface Note {
  label: string;
  text: string;
}

export interface Character extends Combatant {
  inventory: { item: string; count: number }[];
  /** Lines of a sheet that we do not know, kept to be written back. */
  notes?: Note[];
}

const amount = (min: number): z.ZodNumber => z.int().min(min).max(LIMITS.number);

export const combatantSchema = z.object({
  name: z.string().min(1),
  race: z.enum(RACES),
  class: z.enum(CLASSES),
  level: z.int().min(1).max(LIMITS.level),
  experience: amount(0),
  hp: amount(0),
  maxHp: amount(1),
  stats: z.record(z.enum(STATS), amount(1)),
});

export const notesSchema = z.array(z.object({ label: z.string(), text: z.string() }));

export const characterSchema: z.ZodType<Character> = combatantSchema
  .extend({
    inventory: z.array(z.object({ item: z.string().min(1), count: amount(1) })).max(LIMITS.itemKinds),
    notes: notesSchema.optional(),
  })
  .refine(({ hp, maxHp }) => hp <= maxHp, { path: ['hp'], error: 'Health cannot be above its maximum.' });

export function mapStats(value: (stat: Stat) => number): Record<Stat, number> {
  return Object.fromEntries(STATS.map((stat) => [stat, value(stat)])) as Record<Stat, number>;
}

export function attackDie({ class: characterClass, stats }: Combatant): number {
  const { dieBase, dieStat } = CLASS_TRAITS[characterClass];
  return dieBase + Math.floor(stats[dieStat] / 2);
}

/** In percent. */
export function missChance({ stats }: Combatant): number {
  return Math.max(0, 80 - 4 * stats.dexterity);
}

export function experienceNeeded(level: number): number {
  return 50 * level;
}

export const capped = (value: number): number => Math.min(value, LIMITS.number);

function roundHalfToEven(value: number): number {
  return value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
}

/** At the last level nothing changes. */
export function levelUp<C extends Combatant>(character: C): C {
  if (character.level >= LIMITS.level) return { ...character };
  const { stats } = character;
  const maxHp = capped(character.maxHp + roundHalfToEven(stats.constitution / 4));
  return {
    ...character,
    level: character.level + 1,
    experience: 0,
    hp: maxHp,
    maxHp,
    stats: mapStats((stat) => capped(stats[stat] + Math.round(stats[stat] * 0.08))),
  };
}

export function gainExperience<C extends Combatant>(character: C, gain: number): C {
  return { ...character, experience: capped(character.experience + gain) };
}

export function isDueLevel({ level, experience }: Combatant): boolean {
  return level < LIMITS.level && experience >= experienceNeeded(level);
}

export function rest<C extends Combatant>(character: C): C {
  return { ...character, hp: character.maxHp };
}

export function heal<C extends Combatant>(character: C, gain: number): C {
  return { ...character, hp: Math.min(character.maxHp, character.hp + gain) };
}

/** The numbers that follow from a character, for screens, which hold no rules. */
export interface Derived {
  attackDie: number;
  missChance: number;
  /** Null at the last level. */
  nextLevelAt: number | null;
}

export function derive(character: Combatant): Derived {
  return {
    attackDie: attackDie(character),
    missChance: missChance(character),
    nextLevelAt: character.level < LIMITS.level ? experienceNeeded(character.level) : null,
  };
}
