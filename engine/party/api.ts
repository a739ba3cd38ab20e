import { requireValid } from '../core/validate.ts';
import * as rules from './character.ts';
import type { Character } from './character.ts';
import { monsterSchema, type Monster } from './monsters/model.ts';
import { formatMonsterSheet as monsterSheetOf } from './monsters/format.ts';
import { sheetFileName as fileNameOf } from './sheet/file-name.ts';
import { formatSheet as sheetOf } from './sheet/format.ts';

export type { Character, Monster };
export type { EnemyKind } from './monsters/shipped.ts';
export type { CharacterClass, Race, Stat } from './tables.ts';
export { createCharacter } from './create.ts';
export { forecastEncounter } from './forecast/forecast.ts';
export { parseMonsterSheet } from './monsters/sheet.ts';
export { parseSheet } from './sheet/parse.ts';

/** Gives a copy, so that no result shares anything with an argument. */
const checked = (character: Character): Character => requireValid('character', rules.characterSchema, character);

export function attackDie(character: Character): number {
  return rules.attackDie(checked(character));
}

export function levelUp(character: Character): Character {
  return rules.levelUp(checked(character));
}

export function formatSheet(character: Character): string {
  return sheetOf(checked(character));
}

export function sheetFileName(character: Character): string {
  return fileNameOf(checked(character));
}

export function formatMonsterSheet(monster: Monster): string {
  return monsterSheetOf(requireValid('monster', monsterSchema, monster));
}
