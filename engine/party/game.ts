import type { Game, Outcome, Summary } from '../core/game.ts';
import { plural } from '../core/text.ts';
import { describe } from './battle/describe.ts';
import { countFoes, describeFoes } from './battle/foes.ts';
import { actionSchema, eventSchema, optionsSchema, stateSchema } from './battle/model.ts';
import type { BattleAction, BattleEvent, BattleOptions, BattleState } from './battle/model.ts';
import { isStanding, playRound, setup } from './battle/rules.ts';
import { view, type BattleView } from './battle/view.ts';
import { queries, type PartyQueries } from './queries.ts';

export interface PartyTypes {
  options: BattleOptions;
  state: BattleState;
  action: BattleAction;
  event: BattleEvent;
  view: BattleView;
  queries: PartyQueries;
  jobs: Record<never, never>;
}

function outcome({ heroes, foes, round }: BattleState): Outcome | null {
  if (foes.every(({ hp }) => hp === 0)) return { winner: 0, text: `Victory in ${plural(round, 'round')}` };
  return heroes.some(isStanding) ? null : { winner: 1, text: `Defeat in ${plural(round, 'round')}` };
}

function summary({ heroes, foes, round }: BattleState): Summary {
  const leader = heroes[0].now.name;
  const standing = countFoes(foes.filter(({ hp }) => hp > 0));
  return {
    seats: [
      { name: heroes.length > 1 ? `${leader}'s party` : leader, player: 'dice' },
      { name: describeFoes(foes), player: 'dice' },
    ],
    status: round === 0 ? 'About to begin' : `Round ${round}, ${standing} of ${countFoes(foes)} standing`,
  };
}

export const party: Game<PartyTypes> = {
  rulesVersion: 1,
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema, event: eventSchema },
  rules: { setup, act: (state, _action, dice) => playRound(state, dice) },
  legalActions: (state) => (outcome(state) ? [] : [{ type: 'round' }]),
  waitingFor: () => 'person',
  autoAction: () => ({ type: 'round' }),
  view,
  outcome,
  summary,
  describe,
  queries,
};
