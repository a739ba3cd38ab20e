import { z } from 'zod';
import type { Task, Tasks } from '../core/task.ts';
import { derive, type Character, type Derived } from './character.ts';
import { editSchema } from './edit.ts';

import { monsterSchema, PORTRAITS } from './monsters/model.ts';
import { ENEMY_KINDS } from './monsters/shipped.ts';
import { draftCharacter, recipeSchema, unspentPoints, type Recipe } from './recipe.ts';
import { CLASS_TRAITS, KNOWN_ITEMS, LIMITS, POINT_BUY, RACE_ADJUSTMENTS, STATS } from './tables.ts';

const CATALOG = {
  stats: STATS,
  races: RACE_ADJUSTMENTS,
  classes: CLASS_TRAITS,
  originals: ENEMY_KINDS,
  portraits: PORTRAITS,
  items: KNOWN_ITEMS,
  limits: LIMITS,

  pointBuy: POINT_BUY,
};
export type Catalog = typeof CATALOG;

export interface PartyQueries {
  catalog(input: null): Catalog;
  /** `unspent` is how many points are left, when the stats are chosen by hand. */
  preview(recipe: Recipe): { character: Character; derived: Derived; unspent: number };
  /** Messages for the fields at fault, by dotted path. */
  checkEdit(edit: unknown): Record<string, string>;
  checkMonster(monster: unknown): Record<string, string>;
}

function faultsBy(schema: z.ZodType): Task<unknown, Record<string, string>> {
  return {
    input: z.unknown(),
    run(typed) {
      const issues = schema.safeParse(typed).error?.issues ?? [];
      return Object.fromEntries(issues.map(({ path, message }) => [path.join('.'), message]));
    },
  };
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
  checkEdit: faultsBy(editSchema),
  checkMonster: faultsBy(monsterSchema),
};
