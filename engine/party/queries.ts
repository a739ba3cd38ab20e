import { z } from 'zod';
import type { Tasks } from '../core/task.ts';
import { derive, type Character, type Derived } from './character.ts';
import { editSchema } from './edit.ts';
import { ROUTE } from './expedition/route.ts';
import { ORIGINAL_MONSTERS } from './monsters/shipped.ts';
import { draftCharacter, recipeSchema, unspentPoints, type Recipe } from './recipe.ts';
import { CLASS_TRAITS, KNOWN_ITEMS, LIMITS, POINT_BUY, RACE_ADJUSTMENTS, STATS } from './tables.ts';

const CATALOG = {
  stats: STATS,
  races: RACE_ADJUSTMENTS,
  classes: CLASS_TRAITS,
  enemies: ORIGINAL_MONSTERS,
  items: KNOWN_ITEMS,
  limits: LIMITS,
  places: ROUTE.map(({ place }): string => place),
  pointBuy: POINT_BUY,
};
export type Catalog = typeof CATALOG;

export interface PartyQueries {
  catalog(input: null): Catalog;
  /** `unspent` is how many points are left, when the stats are chosen by hand. */
  preview(recipe: Recipe): { character: Character; derived: Derived; unspent: number };
  /** Messages for the fields at fault, by dotted path. */
  checkEdit(edit: unknown): Record<string, string>;
}

export const queries: Tasks<PartyQueries> = {
  catalog: { input: z.null(), run: () => CATALOG },
  preview: {
    input: recipeSchema,
    run(recipe) {
      const character = draftCharacter(recipe);
      return { character, derived: derive(character), unspent: unspentPoints(recipe) };
    },
  },
  checkEdit: {
    input: z.unknown(),
    run(edit) {
      const issues = editSchema.safeParse(edit).error?.issues ?? [];
      return Object.fromEntries(issues.map(({ path, message }) => [path.join('.'), message]));
    },
  },
};
