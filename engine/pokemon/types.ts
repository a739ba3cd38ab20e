import type { Pair, Side } from '../core/sides.ts';
import type { BattleAction, BattleEvent, BattleOptions, BattleState, Opening } from './model.ts';
import type { PokemonQueries } from './queries.ts';
import type { Opponent } from './solver/fair.ts';
import type { PastPlay } from './solver/head-start.ts';
import type { BattleView } from './view.ts';

export interface PokemonJobs {
  /** The first side's chance, before the battle or at a position in it. */
  odds(input: Pair<string> | Opening | BattleState): number;
  /** The starting health that brings the first side's chance nearest to `aim`, or makes two such players even. */
  healthFor(input: { species: Pair<string>; aim: number | Pair<PastPlay | null> }): Pair<number>;
  opponents(input: { species: string; side: Side }): Opponent[];
  fairMatchup(input: { seed: number }): Pair<string>;
}

export interface PokemonTypes {
  options: BattleOptions;
  state: BattleState;
  action: BattleAction;
  event: BattleEvent;
  view: BattleView;
  queries: PokemonQueries;
  jobs: PokemonJobs;
}
