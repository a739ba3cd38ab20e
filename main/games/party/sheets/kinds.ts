// The two kinds of sheet, and where each goes once it is read.
import type { Result } from '../../../../engine/core/result.ts';
import type { Character } from '../../../../engine/party/character.ts';
import { differences, identityKey, monsterDifferences, type Difference } from '../../../../engine/party/compare.ts';
import type { Monster } from '../../../../engine/party/monsters/model.ts';
import { parseMonsterSheet } from '../../../../engine/party/monsters/sheet.ts';
import { SHIPPED_MONSTERS } from '../../../../engine/party/monsters/shipped.ts';
import { parseSheet } from '../../../../engine/party/sheet/parse.ts';
import type { SheetPlace } from '../../../../preload/games/sheets.ts';
import type { Matches } from '../../../matches/matches.ts';
import type { Library } from '../library/library.ts';
import { presentState } from '../roster/present-state.ts';
import type { Roster } from '../roster/roster.ts';

export interface Namesake<T> {
  id: string;
  value: T;
  /** Why it cannot be replaced, if it cannot. */
  locked: string | null;
}

export interface SheetKind<T extends { name: string } = { name: string }> {
  place: SheetPlace;
  parse(sheet: string | Uint8Array): Result<T>;
  /** The same for sheets that are taken to be of the same one. */
  key(value: T): string;
  namesakes(value: T): Namesake<T>[];
  differences(before: T, after: T): Difference[];
  /** Gives their ids. */
  add(values: T[]): string[];
  replace(id: string, value: T): void;
}

export function characterSheets(roster: Roster, matches: Matches): SheetKind<Character> {
  return {
    place: 'roster',
    parse: parseSheet,
    key: identityKey,
    namesakes: (character) =>
      roster.entries
        .filter((entry) => identityKey(entry.character) === identityKey(character))
        .map((entry) => ({
          id: entry.id,
          value: presentState(matches, entry),
          locked: entry.battle && `${character.name} is in a battle, and cannot be replaced until it ends.`,
        })),
    differences,
    add: (characters) => roster.add(characters, true).map(({ id }) => id),
    replace: (id, character) => roster.edit(roster.find(id), () => character),
  };
}

export function monsterSheets({ monsters }: Library): SheetKind<Monster> {
  const key = ({ name }: Monster): string => name.normalize().toLowerCase();
  const locked = 'It comes with Dicehall, and cannot be replaced.';
  return {
    place: 'bestiary',
    parse: parseMonsterSheet,
    key,
    namesakes: (monster) =>
      [
        ...monsters.entries.map((entry) => ({ ...entry, locked: null })),
        ...Object.entries(SHIPPED_MONSTERS).map(([id, value]) => ({ id, value, locked })),
      ].filter(({ value }) => key(value) === key(monster)),
    differences: monsterDifferences,
    add: (values) => monsters.add(values),
    replace: (id, monster) => monsters.save(id, monster),
  };
}
