// How a match stands and how it ended, for lists and standings.
import type { Summary } from '../core/game.ts';
import type { Outcome, Seat } from '../core/seats.ts';
import { listOf, plural } from '../core/words.ts';
import type { PigState } from './model.ts';
import { seatsInPlay, winnerOf } from './rules.ts';

/** The gaps give the levels' exact results against Normal, with one die and a goal of 100. */
const RATINGS = { easy: 1356, normal: 1500, perfect: 1528 };

export function outcome(state: PigState): Outcome | null {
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

function describeScores(state: PigState): string {
  const { players, scores } = state;
  if (players.length === 2) return scores.join(' to ');
  const seats = seatsInPlay(state);
  const most = Math.max(...seats.map((seat) => scores[seat]));
  const leaders = seats.flatMap((seat) => (scores[seat] === most ? players[seat].name : []));
  if (most === 0) return 'nobody has scored yet';
  return `${listOf(leaders)} ${leaders.length > 1 ? 'lead' : 'leads'} with ${plural(most, 'point')}`;
}

export function summary(state: PigState): Summary {
  const { players, round, dice, goal } = state;
  const table = players.length > 2 ? `${players.length} players, ` : '';
  const hasHeadStart = players.some(({ headStart }) => headStart);
  return {
    seats: players.map(({ headStart, ...seat }): Seat =>
      seat.player === 'person' ? { ...seat, person: seat.name } : { ...seat, rating: RATINGS[seat.player] },
    ),
    status: `Round ${round}: ${describeScores(state)}`,
    settings: `${table}${plural(dice, 'die', 'dice')}, goal ${goal}${hasHeadStart ? ', with a head start' : ''}`,
    ...(hasHeadStart && { isUnrated: true }),
  };
}
