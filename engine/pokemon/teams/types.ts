import type { Pair, Side } from '../../core/sides.ts';
import type { Trainer, TeamAction, TeamEvent, TeamOptions, TeamState } from './model.ts';
import type { ReadyMadeTeam } from './ready-made.ts';
import type { Catalog } from './sim/catalog.ts';
import type { Inspection, Verdict } from './sim/inspect.ts';
import type { Member, Spread } from './team.ts';
import type { TeamsRead } from './text/read.ts';

/** In a replay: whether a Pokémon itself is a guess, and which of its moves are. */
export interface Guess {
  isGuess: boolean;
  moves: string[];
}

export interface TeamView {
  turn: number;
  camps: [Trainer, Trainer];
  /** Null once the battle is over. */
  chooser: Side | null;
  /** The first side has chosen. What it chose is in no view. */
  firstHasChosen: boolean;
  /**
   * By side: how many of its Pokémon have yet to appear, or null if its team is in full view. A hidden team lists those
   * that have appeared, in that order, with health out of 100, the moves that they have shown, and stats of 0.
   */
  unseen: Pair<number | null>;
  /** Where two people hide their teams: the whole team of the one who is to choose. */
  own: Trainer | null;
  /** In a replay, by side: whether health is out of 100, and by place what is only guessed. */
  inPercent?: Pair<boolean>;
  guesses?: Pair<Guess[]>;
}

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
}

export interface TeamTypes {
  options: TeamOptions;
  state: TeamState;
  action: TeamAction;
  event: TeamEvent;
  view: TeamView;
  queries: TeamQueries;
  jobs: BuilderJobs;
}
