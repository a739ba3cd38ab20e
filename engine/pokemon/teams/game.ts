// Nothing that this file imports statically may import the simulator.
import type { Game, Outcome, Side, Summary } from '../../core/game.ts';
import { plural } from '../../core/text.ts';
import type { TeamJobs } from './analysis.ts';
import { describe } from './describe.ts';
import { actionSchema, eventSchema, optionsSchema, stateSchema } from './model.ts';
import type { Camp, TeamAction, TeamEvent, TeamOptions, TeamState } from './model.ts';
import { autoAction, chooser, legalActions } from './turn.ts';

export interface TeamView {
  turn: number;
  camps: [Camp, Camp];
  /** Null once the battle is over. */
  chooser: Side | null;
  /** The first side has chosen. What it chose is in no view. */
  firstHasChosen: boolean;
}

export interface TeamTypes {
  options: TeamOptions;
  state: TeamState;
  action: TeamAction;
  event: TeamEvent;
  view: TeamView;
  queries: Record<never, never>;
  jobs: TeamJobs;
}

function view(state: TeamState): TeamView {
  const { turn, camps, pending, result } = state;
  return { turn, camps, chooser: result ? null : chooser(state), firstHasChosen: pending !== null };
}

function outcome({ result, camps, turn }: TeamState): Outcome | null {
  if (!result) return null;
  const { winner } = result;
  const turns = plural(turn, 'turn');
  return { winner, text: winner === null ? `A draw after ${turns}` : `${camps[winner].name} wins in ${turns}` };
}

function summary({ camps: [first, second], turn }: TeamState): Summary {
  const standing = ({ team }: Camp): number => team.filter(({ hp }) => hp > 0).length;
  return {
    seats: [
      { name: first.name, player: first.player },
      { name: second.name, player: second.player },
    ],
    status: `Turn ${turn}, ${standing(first)} against ${standing(second)}`,
  };
}

export const teams: Game<TeamTypes> = {
  rulesVersion: 1,
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema, event: eventSchema },
  rules: async () => (await import('./sim/rules.ts')).rules,
  legalActions,
  waitingFor: (state) => (state.camps[chooser(state)].player === 'person' ? 'person' : 'computer'),
  autoAction,
  view,
  outcome,
  summary,
  describe,
  queries: {},
  loadAnalysis: async () => (await import('./analysis.ts')).analysis,
};
