import { z } from 'zod';
import { sumBy } from '../core/numbers.ts';
import { Refusal, unwrap } from '../core/result.ts';
import { wholeNumber } from '../core/text.ts';
import type { Character } from './character.ts';
import { buildCharacter, createCharacter } from './create.ts';
import { readCharacterName } from './sheet/names.ts';
import { CLASSES, POINT_BUY, RACES, STATS } from './tables.ts';

/** What a player chose for a new character. With `points` nothing is rolled. */
export const recipeSchema = z.strictObject({
  name: z.string(),
  race: z.enum(RACES),
  class: z.enum(CLASSES),
  seed: z.int(),
  points: z.record(z.enum(STATS), wholeNumber(POINT_BUY.min, POINT_BUY.max)).optional(),
});
export type Recipe = z.infer<typeof recipeSchema>;

export function unspentPoints({ points }: Recipe): number {
  return points ? POINT_BUY.points - sumBy(STATS, (stat) => points[stat]) : 0;
}

/** The character as it stands, even if the points do not add up yet. */
export function draftCharacter(recipe: Recipe): Character {
  const named = { ...recipe, name: unwrap(readCharacterName(recipe.name)) };
  return recipe.points ? buildCharacter(named, POINT_BUY.hp, recipe.points) : createCharacter(named);
}

export function followRecipe(recipe: Recipe): Character {
  const unspent = unspentPoints(recipe);
  if (unspent === 0) return draftCharacter(recipe);
  throw new Refusal('points', `Spend exactly ${POINT_BUY.points} points; these come to ${POINT_BUY.points - unspent}.`);
}
