// The kinds of sheet, and where each goes once it is read.
import type { Character } from '../../../../engine/party/character.ts';
import { differences, identityKey, monsterDifferences, type Difference } from '../../../../engine/party/compare.ts';
import { encounterDifferences } from '../../../../engine/party/compare.ts';
import type { EncounterSheet } from '../../../../engine/party/encounters/model.ts';
import { monsterKey, type Monster } from '../../../../engine/party/monsters/model.ts';
import { SHIPPED_MONSTERS } from '../../../../engine/party/monsters/shipped.ts';
import type { SheetPlace } from '../../../../preload/games/sheets.ts';
import type { Matches } from '../../../matches/matches.ts';
import { withPortrait, type Library } from '../library/library.ts';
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
  /** The same for sheets that are taken to be of the same one. */
  key(value: T): string;
  namesakes(value: T): Namesake<T>[];
  differences(before: T, after: T): Difference[];
  /** Gives their ids. */
  add(values: T[]): string[];
  replace(id: string, value: T): void;
}

export type SheetKinds = Record<'character' | 'monster' | 'encounter', SheetKind>;

const key = ({ name }: { name: string }): string => monsterKey(name);

function characterSheets(roster: Roster, matches: Matches): SheetKind<Character> {
  return {
    place: 'roster',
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
    add: (characters) => roster.add(characters).map(({ id }) => id),
    replace: (id, character) => roster.replace(id, character),
  };
}

function monsterSheets(library: Library): SheetKind<Monster> {
  const { monsters } = library;
  const locked = 'It comes with Dicehall, and cannot be replaced.';
  return {
    place: 'bestiary',
    key,
    namesakes: (monster) =>
      [
        ...monsters.entries.map((entry) => ({ ...entry, locked: null })),
        ...Object.entries(SHIPPED_MONSTERS).map(([id, value]) => ({ id, value, locked })),
      ].filter(({ value }) => key(value) === key(monster)),
    differences: monsterDifferences,
    add(values) {
      const ids = monsters.add(values.map(withPortrait));
      library.adoptCopies();
      return ids;
    },
    replace(id, monster) {
      monsters.replace(id, { portrait: withPortrait(monsters.find(id)).portrait, ...monster });
      library.adoptCopies();
    },
  };
}

function encounterSheets(library: Library): SheetKind<EncounterSheet> {
  const { encounters } = library;
  return {
    place: 'encounters',
    key,
    namesakes: (sheet) =>
      encounters.entries
        .filter(({ value }) => key(value) === key(sheet))
        .map(({ id, value }) => ({ id, value: library.sheetOf(value), locked: null })),
    differences: encounterDifferences,
    add: (sheets) => encounters.add(sheets.map((sheet) => library.fromSheet(sheet))),
    replace: (id, sheet) => encounters.replace(id, library.fromSheet(sheet)),
  };
}

export function sheetKinds(roster: Roster, library: Library, matches: Matches): SheetKinds {
  return {
    character: characterSheets(roster, matches),
    monster: monsterSheets(library),
    encounter: encounterSheets(library),
  };
}
