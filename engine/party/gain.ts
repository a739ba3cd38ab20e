// What a battle, an expedition or a game master gives one character.
import { z } from 'zod';
import { combatantSchema, gainExperience, isDueLevel, levelUp, type Character } from './character.ts';
import { addItem, countOf, withCount } from './inventory.ts';

const figuresSchema = combatantSchema.omit({ name: true });

export const gainSchema = z.object({
  /** A level is checked for after each amount, as it is after each blow of a battle. */
  experience: z.array(z.int().min(0)),
  /** A negative count was used up. */
  items: z.array(z.object({ item: z.string(), count: z.int() })).optional(),
  /** The figures with which they went into a battle and came out of it. */
  battle: z.object({ before: figuresSchema, after: figuresSchema }).optional(),
});
export type Gain = z.infer<typeof gainSchema>;

/** Whether the character is still just as they went into the gain's battle. */
export function isAsBefore(character: Character, { battle }: Gain): boolean {
  const text = (figures: unknown): string => JSON.stringify(figuresSchema.parse(figures));
  return battle !== undefined && text(character) === text(battle.before);
}

function withExperience(character: Character, amount: number): Character {
  const gained = gainExperience(character, amount);
  return amount > 0 && isDueLevel(gained) ? levelUp(gained) : gained;
}

function withItem(character: Character, { item, count }: { item: string; count: number }): Character {
  if (count <= 0) return withCount(character, item, Math.max(0, countOf(character, item) + count));
  const stocked = addItem(character, item, count);
  // A sheet with no room for another line must still open, so the find is left behind.
  return stocked.ok ? stocked.value : character;
}

/** Someone who has changed since the battle keeps those changes, and gets its experience and items without its wounds. */
export function withGain(character: Character, gain: Gain): Character {
  const grown = isAsBefore(character, gain)
    ? { ...character, ...gain.battle?.after }
    : gain.experience.reduce(withExperience, character);
  return (gain.items ?? []).reduce(withItem, grown);
}
