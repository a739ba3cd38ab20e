import type { Mode, RunAction, Starter } from '../../engine/league/model.ts';
import type { Estimate, Look, RunView } from '../../engine/league/types.ts';
import type { Member } from '../../engine/pokemon/teams/team.ts';

/** A run, as of the revision that the player was looking at. */
export interface RunAt {
  id: string;
  revision: number;
}

/** It needs no simulator, so Home may ask for it. */
export interface RunListing extends RunAt {
  player: string;
  mode: Mode;
  starter: Starter;
  playedAt: number;
  /** Battles won. */
  stop: number;
  badges: string[];
  /** The next opponent, or the one at whom the run ended. */
  opponent: string;
  place: string;
  isChampion: boolean;
  isOver: boolean;
  /** The id of the match that is being fought. */
  battle: string | null;
}

export interface OpenRun extends RunListing {
  view: RunView;
  /** Null but for a champion. */
  champions: Member[] | null;
}

export interface Fame {
  run: string;
  mode: Mode;
  wonAt: number;
  /** Lost on the way. */
  defeats: number;
  team: (Look & { level: number })[];
}

/** All that a player has earned, over all their runs. */
export interface LeagueRecord {
  pokedex: (Look & { isHad: boolean })[];
  badges: string[];
  hallOfFame: Fame[];
}

export interface LeagueCalls {
  /** The one played last comes first. */
  'league.runs'(input: null): RunListing[];
  'league.begin'(input: { player: string; mode: Mode; starter: Starter }): RunAt;
  'league.open'(input: { id: string }): OpenRun;
  'league.act'(input: RunAt & { action: RunAction }): OpenRun;
  'league.estimate'(input: RunAt & { party: number[]; ticket: string }): Estimate;
  'league.suggest'(input: RunAt): number[];
  /** Starts the next battle, and gives the match's id. */
  'league.fight'(input: RunAt & { party: number[] }): { id: string };
  /** Ends a run where it stands. What it has earned is kept. */
  'league.retire'(input: RunAt): null;
  'league.record'(input: { player: string }): LeagueRecord;
}
