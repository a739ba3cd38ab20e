import type { Pair } from '../../core/sides.ts';
import type { LabJobs } from './lab/model.ts';
import type { TeamAction, TeamEvent, TeamOptions, TeamState } from './model.ts';
import type { ReadyMadeTeam } from './ready-made.ts';
import type { Catalog } from './sim/catalog.ts';
import type { Inspection, Verdict } from './sim/inspect.ts';
import type { Situation } from './situation/model.ts';
import type { Member, Spread } from './team.ts';
import type { TeamsRead } from './text/read.ts';
import type { Guess, TeamView } from './view-model.ts';

export type { Guess, TeamView };

export interface BuilderJobs {
  catalog(input: null): Catalog;
  /** Reads teams in Showdown's formats. */
  read(input: { text: string }): TeamsRead;
  inspect(input: { members: Member[] }): Inspection;
  verdicts(input: { teams: Member[][] }): Verdict[];
}

export interface TeamQueries {
  readyMade(input: null): ReadyMadeTeam[];
  withDerivedHp(ivs: Spread): Spread;
  positionText(situation: Situation): string;
  /** The two teams before their first turn. */
  opening(teams: Pair<Member[]>): Situation;
}

export interface TeamTypes {
  options: TeamOptions;
  state: TeamState;
  action: TeamAction;
  event: TeamEvent;
  view: TeamView;
  queries: TeamQueries;
  jobs: BuilderJobs & LabJobs;
}
