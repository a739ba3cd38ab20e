import type { BattleAction, BattleEvent, BattleOptions, BattleState, Encounter } from './battle/model.ts';
import type { BattleView } from './battle/view.ts';
import type { Combatant } from './character.ts';
import type { Aim, Difficulty } from './forecast/difficulty.ts';
import type { Forecast } from './forecast/forecast.ts';
import type { Challenge, Suggestion } from './forecast/sizing.ts';
import type { Monsters } from './monsters/model.ts';
import type { PartyQueries } from './queries.ts';

export type RatedForecast = Forecast & { difficulty: Difficulty };

export interface PartyJobs {
  forecast(input: { party: Combatant[]; enemies: Encounter; monsters: Monsters }): RatedForecast;
  /** A rough forecast for each, in order. Those so far come as it works. */
  rate(input: { party: Combatant[]; encounters: Encounter[]; monsters: Monsters }): RatedForecast[];
  /** By kind. */
  challenges(input: { party: Combatant[]; monsters: Monsters }): Record<string, Challenge>;
  suggest(input: { party: Combatant[]; monsters: Monsters; aim: Aim; seed: number }): Suggestion;
}

export interface PartyTypes {
  options: BattleOptions;
  state: BattleState;
  action: BattleAction;
  event: BattleEvent;
  view: BattleView;
  queries: PartyQueries;
  jobs: PartyJobs;
}
