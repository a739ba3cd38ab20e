import type { ExpeditionCalls } from './expedition.ts';
import type { LibraryCalls } from './library.ts';
import type { RosterCalls } from './roster.ts';
import type { SheetCalls } from './sheets.ts';

export type PartyCalls = RosterCalls & LibraryCalls & SheetCalls & ExpeditionCalls;
