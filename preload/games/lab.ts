import type { Situation } from '../../engine/pokemon/teams/situation/model.ts';
import type { Team } from '../../engine/pokemon/teams/team.ts';
import type { MatchAt } from '../calls/matches.ts';

export interface SavedPosition {
  id: string;
  name: string;
  situation: Situation;
}

/** Where a call answers with positions, they are all of them, oldest first. */
export interface LabCalls {
  'lab.positions'(input: null): SavedPosition[];
  'lab.save'(input: Omit<SavedPosition, 'id'>): SavedPosition[];
  'lab.delete'(input: { id: string }): SavedPosition[];
  'lab.undelete'(input: { id: string }): SavedPosition[];
  /** A position of a team battle. Studying one that is still being played marks it as coached. */
  'lab.situationAt'(input: MatchAt): Situation;
  /** The teams that a name has met in its replays, newest first, with guesses for what they did not show. */
  'lab.opponents'(input: { name: string }): Team[];
}
