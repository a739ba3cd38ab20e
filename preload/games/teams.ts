import type { Member } from '../../engine/pokemon/teams/team.ts';

/** A team, as of the revision that the player was looking at. */
export interface TeamAt {
  id: string;
  revision: number;
}

/** It may be half built, or illegal: that is checked when a battle starts. */
export interface TeamDraft {
  name: string;
  members: Member[];
}

export type SavedTeam = TeamAt & TeamDraft;

/** Each call answers with all the teams, oldest first. */
export interface TeamCalls {
  'teams.list'(input: null): SavedTeam[];
  'teams.create'(input: TeamDraft): SavedTeam[];
  'teams.update'(input: SavedTeam): SavedTeam[];
  'teams.delete'(input: TeamAt): SavedTeam[];
  'teams.undelete'(input: { id: string }): SavedTeam[];
}
