import type { Team } from '../../engine/pokemon/teams/team.ts';
import type { TeamsRead } from '../../engine/pokemon/teams/text/read.ts';
import type { Arrival } from '../calls/files.ts';
import type { LabCalls } from './lab.ts';
import type { ReplayCalls } from './replays.ts';

/** A team, as of the revision that the player was looking at. */
export interface TeamAt {
  id: string;
  revision: number;
}

/** It may be half built, or illegal: that is checked when a battle starts. */
export type TeamDraft = Pick<Team, 'name' | 'members'>;

export type SavedTeam = TeamAt & Team;

/** What came of one text. A team that was there already is listed, but not added again. */
export interface TeamImport extends TeamsRead {
  source: string;
  teams: SavedTeam[];
  added: number;
}

/** Where a call answers with teams, they are all of them, oldest first. */
export interface TeamCalls extends ReplayCalls, LabCalls {
  'teams.list'(input: null): SavedTeam[];
  'teams.create'(input: TeamDraft): SavedTeam[];
  'teams.update'(input: TeamAt & TeamDraft): SavedTeam[];
  'teams.delete'(input: TeamAt): SavedTeam[];
  'teams.undelete'(input: { id: string }): SavedTeam[];
  'teams.import'(input: { text: string }): TeamImport;
  /** Asks which files to read. */
  'teams.open'(input: null): Arrival[];
  /** Gives each import of a file once. */
  'teams.takeImports'(input: null): TeamImport[];
  /** Gives the file's name, or null if the player cancelled. */
  'teams.saveAll'(input: null): string | null;
}
