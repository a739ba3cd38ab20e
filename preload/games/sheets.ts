import type { Problem } from '../../engine/core/result.ts';
import type { Difference } from '../../engine/party/compare.ts';
import type { MonsterDraft } from '../../engine/party/monsters/sheet.ts';

/** Where a sheet goes: a character's to the roster, a monster's to the bestiary, an encounter's to the saved ones. */
export type SheetPlace = 'roster' | 'bestiary' | 'encounters';
export type ClashChoice = 'replace' | 'keep-both' | 'skip';

export interface OpenedSheet {
  place: SheetPlace;
  file: string;
  id: string;
  name: string;
  warnings: Problem[];
  /** The same in every way as one that was there, so nothing changed. */
  wasThere: boolean;
}

/** A sheet that differs from a namesake. */
export interface Clash {
  token: string;
  place: SheetPlace;
  file: string;
  name: string;
  differences: Difference[];
  warnings: Problem[];
  /** Why the namesake cannot be replaced, if it cannot. */
  locked: string | null;
}

/** A monster that lacks a number, which the player can give in the monster form. */
export interface Unfinished {
  file: string;
  draft: MonsterDraft;
  /** The labels of what it lacks. */
  missing: string[];
}

/** What came of the sheets opened since the player last looked. */
export interface SheetInbox {
  opened: OpenedSheet[];
  /** `isPart` marks one sheet of several in its file. */
  refused: { file: string; problem: Problem; isPart?: boolean }[];
  unfinished: Unfinished[];
  clashes: Clash[];
  /** How many times sheets have come since the app started. */
  deliveries: number;
}

export interface SheetCalls {
  'sheets.open'(input: null): null;
  'sheets.inbox'(input: null): SheetInbox;
  'sheets.settle'(input: { tokens: string[]; choice: ClashChoice }): SheetInbox;
  /** Skips the clashes that are left. */
  'sheets.clearInbox'(input: { deliveries: number }): null;
  /** These write someone in a battle as they stand in it, and give the names of the files written: none if the player cancelled. */
  'sheets.save'(input: { id: string }): string[];
  'sheets.saveParty'(input: { ids: string[] }): string[];
}
