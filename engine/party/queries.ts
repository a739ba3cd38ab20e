import { z } from 'zod';
import { catchRefusal, ok, type Result } from '../core/result.ts';
import type { Task, Tasks } from '../core/task.ts';
import { derive, type Character, type Derived } from './character.ts';
import { editSchema } from './edit.ts';

import { monsterSchema, PORTRAITS, type Portrait } from './monsters/model.ts';
import { guessPortrait } from './monsters/portraits.ts';
import { readAttack, type Attack } from './monsters/read-attack.ts';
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
  /** As in "2d6+2". */
  readAttack(typed: string): Result<Attack>;
  guessPortrait(name: string): Portrait;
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
  readAttack: { input: z.string(), run: (typed) => catchRefusal(() => ok(readAttack(typed.trim(), 1))) },
  guessPortrait: { input: z.string(), run: guessPortrait },
};
