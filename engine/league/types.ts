// What screens are told of a run.
import type { Level, TeamOptions } from '../pokemon/teams/model.ts';
import type { KnownMove } from '../pokemon/teams/move-text.ts';
import type { Member } from '../pokemon/teams/team.ts';
import type { TeamTypes } from '../pokemon/teams/types.ts';
import type { Stop } from './content/road.ts';
import type { Mode, Run, RunAction } from './model.ts';

export interface Look {
  number: number;
  name: string;
  types: string[];
}

export type { KnownMove };

export interface PokemonCard extends Look {
  level: number;
  moves: KnownMove[];
}

export interface OwnCard extends PokemonCard {
  /** Its rough chance alone against each of the next opponent's. */
  duels: number[];
  /** Each takes a level or an item. */
  evolutions: { into: string; level: number | null; item: string | null }[];
}

export interface BoxCard extends OwnCard {
  /** All that it could use. */
  known: KnownMove[];
  hasChosenMoves: boolean;
}

export interface Gift {
  name: string;
  /** Null for a stone or a trade. */
  move: KnownMove | null;
  /** Those who can use it, each as it would be afterwards. */
  takers: { place: number; after: OwnCard }[];
}

/** What the levels gained since the last battle did to one Pokémon. */
export interface Growth {
  before: Look;
  after: Look;
  learned: string[];
}

export interface RunView extends Pick<Run, 'phase' | 'stop' | 'tries'> {
  mode: Mode;
  isChampion: boolean;
  defeats: number;
  road: Stop[];
  /** The next battle or, for a champion, the last. */
  next: Stop & { computer: Level; team: PokemonCard[]; largestParty: number };
  box: BoxCard[];
  /** The last party, made to fit the next battle. */
  party: number[];
  /** In the phase `won`: the party as it fought, and what the new level does. */
  victors: Look[];
  growth: Growth[];
  /** In the phases `recruit` and `gift`. */
  country: string;
  wild: OwnCard[];
  gifts: Gift[];
}

export interface Threat {
  /** In the opponent's team. */
  place: number;
  /** Null if it wears them down without an attack. */
  move: string | null;
  /** Of the party, in an average battle. */
  knockouts: number;
}

export interface Estimate {
  chance: number;
  /** At 95%. */
  interval: [number, number];
  battles: number;
  threat: Threat | null;
}

/** Only main asks these, since only main holds a run. */
export interface LeagueJobs {
  begin(input: Pick<Run, 'seed' | 'mode' | 'starter'>): Run;
  act(input: { run: Run; action: RunAction }): Run;
  view(input: Run): RunView;
  teams(input: { run: Run; party: number[] }): [Member[], Member[]];
  estimate(input: { run: Run; party: number[] }): Estimate;
  suggest(input: Run): number[];
  /** All 151. */
  pokedex(input: null): Look[];
}

export interface LeagueOptions extends TeamOptions {
  /** The run that it was fought for, and where. */
  league: { run: string; mode: Mode; stop: string; portrait: string; place: string };
}

export interface LeagueTypes extends Omit<TeamTypes, 'options' | 'jobs'> {
  options: LeagueOptions;
  jobs: LeagueJobs;
}
