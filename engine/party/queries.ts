import { z } from 'zod';
import { unwrap } from '../core/result.ts';
import type { Tasks } from '../core/task.ts';
import { derive, type Character, type Derived } from './character.ts';
import { createCharacter, type Identity } from './create.ts';
import { readCharacterName } from './sheet/names.ts';
import { CLASS_TRAITS, CLASSES, ENEMIES, KNOWN_ITEMS, LIMITS, RACE_ADJUSTMENTS, RACES, STATS } from './tables.ts';

const CATALOG = {
  stats: STATS,
  races: RACE_ADJUSTMENTS,
  classes: CLASS_TRAITS,
  enemies: ENEMIES,
  items: KNOWN_ITEMS,
  limits: LIMITS,
};
export type Catalog = typeof CATALOG;

export type Recipe = Identity & { seed: number };

export const recipeSchema: z.ZodType<Recipe> = z.object({
  name: z.string(),
  race: z.enum(RACES),
  class: z.enum(CLASSES),
  seed: z.int(),
});

/** Like `createCharacter`, for a name that a person typed. */
export function followRecipe(recipe: Recipe): Character {
  return createCharacter({ ...recipe, name: unwrap(readCharacterName(recipe.name)) });
}

export interface PartyQueries {
  catalog(input: null): Catalog;
  preview(recipe: Recipe): { character: Character; derived: Derived };
}

export const queries: Tasks<PartyQueries> = {
  catalog: { input: z.null(), run: () => CATALOG },
  preview: {
    input: recipeSchema,
    run(recipe) {
      const character = followRecipe(recipe);
      return { character, derived: derive(character) };
    },
  },
};
