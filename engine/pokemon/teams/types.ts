import type { Side } from '../../core/sides.ts';
import type { Trainer, TeamAction, TeamEvent, TeamOptions, TeamState } from './model.ts';
import type { Catalog } from './sim/catalog.ts';
import type { TeamProblem } from './sim/legality.ts';
import type { TeamReading } from './sim/showdown-text.ts';
import type { Member } from './team.ts';

export interface TeamView {
  turn: number;
  camps: [Trainer, Trainer];
  /** Null once the battle is over. */
  chooser: Side | null;
  /** The first side has chosen. What it chose is in no view. */
  firstHasChosen: boolean;
}

export interface BuilderJobs {
  catalog(input: null): Catalog;
  /** Reads a team in Showdown's text format. */
  read(input: { text: string }): TeamReading;
  /** What keeps a team from battling, and the team as Showdown's text. */
  inspect(input: { members: Member[] }): { problems: TeamProblem[]; text: string };
}

export interface TeamTypes {
  options: TeamOptions;
  state: TeamState;
  action: TeamAction;
  event: TeamEvent;
  view: TeamView;
  queries: Record<never, never>;
  jobs: BuilderJobs;
}
