import type { Game } from '../core/game.ts';
import { describe } from './describe.ts';
import { holdsAt } from './levels.ts';
import { actionSchema, defaultNames, eventSchema, optionsSchema, playersSchema, stateSchema } from './model.ts';
import type { PigAction, PigState } from './model.ts';
import { outcome, summary } from './result.ts';
import { act, isBetweenPeople, leave, legalActions, setup, standingOf } from './rules.ts';
import type { PigTypes } from './types.ts';
import { holdWins, view } from './view.ts';

function waitsForPerson(state: PigState): boolean {
  return state.players[state.mover].player === 'person' && (state.turnTotal > 0 || isBetweenPeople(state));
}

function autoAction(state: PigState): PigAction | null {
  const { player } = state.players[state.mover];
  if (waitsForPerson(state)) return null;
  if (player === 'person' || state.turnTotal === 0) return { type: 'roll' };
  if (holdWins(state)) return { type: 'hold' };
  if (player === 'perfect') return null;
  return { type: state.turnTotal >= holdsAt(player, standingOf(state)) ? 'hold' : 'roll' };
}

export const pig: Game<PigTypes> = {
  // Version 2 allows more seats. A match for two is stored as it always was. Version 3 allows head starts.
  migrations: [{}, {}],
  reviewVersion: 3,
  reviewsQuickly: true,
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema, event: eventSchema },
  rules: { setup, act },
  legalActions,
  waitingFor: (state) => (waitsForPerson(state) ? 'person' : 'computer'),
  autoAction,
  leave,
  renamed: (options, nameNow) => ({
    ...options,
    players: options.players.map((seat) => (seat.player === 'person' ? { ...seat, name: nameNow(seat.name) } : seat)),
  }),
  rematch: ({ players: [first, ...rest], ...settings }) => ({ ...settings, players: [...rest, first] }),
  view,
  outcome,
  summary,
  describe,
  queries: { defaultNames: { input: playersSchema, run: defaultNames } },
  loadAnalysis: async () => (await import('./analysis.ts')).analysis,
};
