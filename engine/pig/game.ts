import type { Game, Summary } from '../core/game.ts';
import type { Outcome } from '../core/seats.ts';
import { wonBy } from '../core/sides.ts';
import { describe } from './describe.ts';
import { actionSchema, eventSchema, optionsSchema, stateSchema } from './model.ts';
import type { PigAction, PigState } from './model.ts';
import { act, legalActions, setup, standingOf, winnerOf } from './rules.ts';
import type { PigTypes, PigView } from './types.ts';

const HOLDS_AT = { easy: 10, normal: 20 };

const holdWins = ({ scores, mover, turnTotal, goal }: PigState): boolean =>
  turnTotal > 0 && scores[mover] + turnTotal >= goal;

function autoAction(state: PigState): PigAction | null {
  const { player } = state.players[state.mover];
  if (player === 'person') return null;
  if (state.turnTotal === 0) return { type: 'roll' };
  if (holdWins(state)) return { type: 'hold' };
  if (player === 'perfect') return null;
  return { type: state.turnTotal >= HOLDS_AT[player] ? 'hold' : 'roll' };
}

function view(state: PigState): PigView {
  return {
    ...state,
    standing: winnerOf(state) === null ? standingOf(state) : null,
    canHold: legalActions(state).some(({ type }) => type === 'hold'),
    holdWins: holdWins(state),
  };
}

function outcome(state: PigState): Outcome | null {
  const winner = winnerOf(state);
  if (winner === null) return null;
  const { players, scores } = state;
  return { placings: wonBy(winner), text: `${players[winner].name} wins, ${scores[winner]} to ${scores[1 - winner]}` };
}

function summary({ players, scores, round, goal }: PigState): Summary {
  return { seats: players, status: `Round ${round}, ${scores[0]} to ${scores[1]}, goal ${goal}` };
}

export const pig: Game<PigTypes> = {
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema, event: eventSchema },
  rules: { setup, act },
  legalActions,
  waitingFor: ({ players, mover }) => (players[mover].player === 'person' ? 'person' : 'computer'),
  autoAction,
  view,
  outcome,
  summary,
  describe,
  queries: {},
  loadAnalysis: async () => (await import('./analysis.ts')).analysis,
};
