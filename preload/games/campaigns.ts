import type { BattleOptions } from '../../engine/party/battle/model.ts';

export interface Evening {
  id: string;
  name: string;
  notes: string;
  /** Ids of saved encounters, in order. Those that have been deleted are passed over. */
  encounters: string[];
}

/** The part of a campaign that the game master writes. */
export interface CampaignPlan {
  name: string;
  /** Roster ids, in fighting order. */
  members: string[];
  evenings: Evening[];
}

export interface EveningAt {
  campaign: string;
  evening: string;
}

export interface JournalEntry {
  evening: string;
  text: string;
  /** For a battle. */
  fought?: { match: string; encounter: string; isOver: boolean };
}

export interface CampaignView extends CampaignPlan {
  id: string;
  /** Oldest first. */
  journal: JournalEntry[];
}

export interface CampaignCalls {
  'campaigns.get'(input: null): CampaignView[];
  /** With null, adds one at the end. */
  'campaigns.save'(input: CampaignPlan & { id: string | null }): CampaignView[];
  'campaigns.delete'(input: { id: string }): CampaignView[];
  'campaigns.undelete'(input: { id: string }): CampaignView[];
  /** Starts a battle of the campaign's party, which the journal follows. */
  'campaigns.fight'(input: EveningAt & { encounter: string; mode: BattleOptions['mode'] }): { id: string };
  /** Gives the name of the PDF, or null if the player cancels. */
  'campaigns.print'(input: EveningAt): string | null;
}
