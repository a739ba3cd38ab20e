import type { Problem } from '../../engine/core/result.ts';
import type { Difference } from '../../engine/party/compare.ts';

export interface OpenedSheet {
  file: string;
  id: string;
  name: string;
  warnings: Problem[];
}

/** A sheet of someone who is already in the roster. */
export interface Clash {
  token: string;
  file: string;
  name: string;
  differences: Difference[];
  warnings: Problem[];
  /** The roster's character is in a battle, and so cannot be replaced. */
  busy: boolean;
}

/** What came of the sheets opened since the player last looked. */
export interface SheetInbox {
  opened: OpenedSheet[];
  refused: { file: string; problem: Problem }[];
  clashes: Clash[];
}

export interface SheetCalls {
  'sheets.open'(input: null): null;
  'sheets.inbox'(input: null): SheetInbox;
  'sheets.settle'(input: { token: string; choice: 'replace' | 'keep-both' | 'skip' }): SheetInbox;
  /** Skips the clashes that are left. */
  'sheets.clearInbox'(input: null): null;
  /** These give the names of the files written: none if the player cancelled. */
  'sheets.save'(input: { id: string }): string[];
  'sheets.saveParty'(input: { ids: string[] }): string[];
}
