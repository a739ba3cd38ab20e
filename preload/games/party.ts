import type { AwardCalls } from './awards.ts';
import type { CampaignCalls } from './campaigns.ts';
import type { ExpeditionCalls } from './expedition.ts';
import type { LibraryCalls } from './library.ts';
import type { RosterCalls } from './roster.ts';
import type { SheetCalls } from './sheets.ts';

export interface GameMasterCalls extends CampaignCalls, AwardCalls {
  /** Opens the players' window, or brings it forward. */
  'table.showPlayers'(input: null): null;
}

export type PartyCalls = RosterCalls & LibraryCalls & GameMasterCalls & SheetCalls & ExpeditionCalls;
