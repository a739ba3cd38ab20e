import type { RosterCalls } from './roster.ts';
import type { SheetCalls } from './sheets.ts';

export type PartyCalls = RosterCalls & SheetCalls;
