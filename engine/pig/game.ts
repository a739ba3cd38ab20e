import type { Game, Summary } from '../core/game.ts';
import type { Outcome, Seat } from '../core/seats.ts';
import { plural } from '../core/words.ts';
import { describe } from './describe.ts';
import { holdsAt } from './levels.ts';
import { actionSchema, defaultNames, eventSchema, optionsSchema, playersSchema, stateSchema } from './model.ts';
import type { PigAction, PigState } from './model.ts';
import { act, leave, legalActions, seatsInPlay, setup, standingOf, winnerOf } from './rules.ts';
import type { PigTypes } from './types.ts';
import { holdWins, view } from './view.ts';

/** The gaps give the levels' exact results against Normal, with one die and a goal of 100. */
const RATINGS = { easy: 1356, normal: 1500, perfect: 1528 };

function autoAction(state: PigState): PigAction | null {
  const { player } = state.players[state.mover];
  if (state.turnTotal === 0) return { type: 'roll' };
  if (player === 'person') return null;
  if (holdWins(state)) return { type: 'hold' };
  if (player === 'perfect') return null;
  return { type: state.turnTotal >= holdsAt(player, standingOf(state)) ? 'hold' : 'roll' };
}

function outcome(state: PigState): Outcome | null {
  const winner = winnerOf(state);
  if (winner === null) return null;
  const { players, scores } = state;
  const ranks = scores.map((score, seat) => (players[seat].hasLeft ? -1 : score));
  const others = seatsInPlay(state).flatMap((seat) => (seat === winner ? [] : scores[seat]));
  const margin = others.length > 0 ? `${scores[winner]} to ${Math.max(...others)}` : 'as the others gave up';
  return {
    placings: ranks.map((rank) => 1 + ranks.filter((other) => other > rank).length),
    text: `${players[winner].name} wins, ${margin}`,
  };
}

function summary({ players, scores, round, dice, goal }: PigState): Summary {
  const table = players.length > 2 ? `${players.length} players, ` : '';
  return {
    seats: players.map((seat): Seat =>
      seat.player === 'person' ? { ...seat, person: seat.name } : { ...seat, rating: RATINGS[seat.player] },
    ),
    status: `Round ${round}: ${scores.join(' to ')}`,
    settings: `${table}${plural(dice, 'die', 'dice')}, goal ${goal}`,
  };
}

export const pig: Game<PigTypes> = {
  // Version 2 allows more seats. A match for two is stored as it always was.
  migrations: [{}],
  reviewVersion: 2,
  reviewsQuickly: true,
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema, event: eventSchema },
  rules: { setup, act },
  legalActions,
  // A turn's first roll is made for the player.
  waitingFor: ({ players, mover, turnTotal }) =>
    players[mover].player === 'person' && turnTotal > 0 ? 'person' : 'computer',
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
