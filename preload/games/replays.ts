import type { Side } from '../../engine/core/sides.ts';
import type { Known } from '../../engine/pokemon/showdown/model.ts';
import type { ErrorKind } from '../../engine/pokemon/teams/review/model.ts';
import type { Ticketed } from '../calls/analysis.ts';

/** What came of the files that were opened together. */
export interface ReplaysTaken {
  added: number;
  /** Battles that were in History already. */
  repeated: number;
  refused: { file: string; message: string }[];
}

/** One side of a reviewed replay. The figures are shares of a win. */
export interface ReplayPlay {
  id: string;
  playedAt: number;
  /** 1 for a win, a half for a draw, and null where the replay stops short. */
  score: number | null;
  turns: number;
  cost: number;
  luck: number;
  errors: ErrorKind[];
}

/** A name from Showdown. It is no player of the standings. */
export interface ReplayPlayer {
  name: string;
  replays: number;
  /** Of those that have been reviewed, oldest first. */
  plays: ReplayPlay[];
}

export interface ReplayCalls {
  /** Asks which files to read. What comes of it is an arrival. */
  'replays.open'(input: null): null;
  /** Reads the files that are waiting, which several that arrive together do. Cancelling it drops the rest. */
  'replays.takeIn'(input: Ticketed): ReplaysTaken;
  /** Sets what is known of a team. The replay gets a new id, since all that was worked out for the old one is void. */
  'replays.setTeam'(input: { id: string; side: Side; known: Known | null }): { id: string };
  /** Those with the most replays first. */
  'replays.players'(input: Ticketed): ReplayPlayer[];
  /** Reviews each of a name's replays that has no review yet. */
  'replays.reviewAll'(input: Ticketed & { name: string }): null;
}
