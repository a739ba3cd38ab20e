// Nothing that this file imports statically may import the simulator.
import type { Game, Summary } from '../../core/game.ts';
import type { Outcome } from '../../core/seats.ts';
import { wonBy, bothSides } from '../../core/sides.ts';
import { plural } from '../../core/words.ts';
import { conceal } from './conceal.ts';
import { describe } from './describe.ts';
import { migrations } from './migrations.ts';
import { actionSchema, eventSchema, optionsSchema, stateSchema } from './model.ts';
import type { TeamState } from './model.ts';
import { queries } from './queries.ts';
import { trainersIn } from './trainers.ts';
import { autoAction, chooser, legalActions } from './turn.ts';
import type { TeamTypes } from './types.ts';
import { view } from './view.ts';

function outcome(state: TeamState): Outcome | null {
  const { result, turn } = state;
  if (!result) return null;
  const { winner } = result;
  const turns = plural(turn, 'turn');
  return {
    placings: wonBy(winner),
    text: winner === null ? `A draw after ${turns}` : `${trainersIn(state)[winner].name} wins in ${turns}`,
  };
}

function summary(state: TeamState): Summary {
  const { turn, seen } = state;
  const trainers = trainersIn(state);
  const standing = trainers.map(({ team }) => team.filter(({ hp }) => hp > 0).length);
  return {
    seats: trainers.map(({ name, player }) => ({ name, player, ...(player === 'person' && { person: name }) })),
    status: `Turn ${turn}, ${standing.join(' against ')}`,
    settings: `${trainers.map(({ team }) => team.length).join(' against ')}, ${seen ? 'hidden' : 'open'} teams`,
  };
}

export const teams: Game<TeamTypes> = {
  migrations,
  reviewVersion: 7,
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema, event: eventSchema },
  rules: async () => (await import('./sim/rules.ts')).rules,
  legalActions,
  renamed: ({ sides, ...options }, nameNow) => ({
    ...options,
    sides: bothSides((side) =>
      sides[side].player === 'person' ? { ...sides[side], name: nameNow(sides[side].name) } : sides[side],
    ),
  }),
  waitingFor: (state) => (trainersIn(state)[chooser(state)].player === 'person' ? 'person' : 'computer'),
  autoAction,
  view,
  conceal,
  outcome,
  summary,
  describe,
  queries,
  loadAnalysis: async () => (await import('./analysis.ts')).analysis,
};
