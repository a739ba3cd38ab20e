import type { Dice } from '../core/dice.ts';
import { sum } from '../core/numbers.ts';
import { Refusal } from '../core/result.ts';
import type { PigAction, PigEvent, PigMove, PigOptions, PigState, Standing } from './model.ts';

interface PigTurn {
  state: PigState;
  events: PigEvent[];
}

export function setup(options: PigOptions): PigTurn {
  const scores = options.players.map(({ headStart = 0 }) => headStart);
  return { state: { ...options, round: 1, mover: 0, scores, turnTotal: 0, last: null }, events: [] };
}

/** Whoever has banked the goal, or is the last at the table. */
export function winnerOf(state: PigState): number | null {
  const seats = seatsInPlay(state);
  return seats.length === 1 ? seats[0] : (seats.find((seat) => state.scores[seat] >= state.goal) ?? null);
}

export function legalActions(state: PigState): PigAction[] {
  if (winnerOf(state) !== null) return [];
  return state.turnTotal === 0 ? [{ type: 'roll' }] : [{ type: 'roll' }, { type: 'hold' }];
}

/** The seats that are still in the game. */
export function seatsInPlay({ players }: PigState): number[] {
  return [...players.keys()].filter((seat) => !players[seat].hasLeft);
}

/** Between people, a turn waits for its owner. Otherwise its first roll is made for them. */
export function isBetweenPeople({ players }: PigState): boolean {
  return players.filter(({ player, hasLeft }) => player === 'person' && !hasLeft).length > 1;
}

export function standingOf(state: PigState): Standing {
  const { dice, goal, scores, mover, turnTotal } = state;
  const opponents = seatsInPlay(state).flatMap((seat) => (seat === mover ? [] : scores[seat]));
  return { dice, goal, score: scores[mover], opponents, turnTotal };
}

function passDice(state: PigState): PigState {
  const seats = seatsInPlay(state);
  const next = seats.find((seat) => seat > state.mover);
  return { ...state, turnTotal: 0, mover: next ?? seats[0], round: state.round + (next === undefined ? 1 : 0) };
}

function endTurn(state: PigState, score: number, last: PigMove): PigState {
  const ended = { ...state, scores: state.scores.with(state.mover, score), turnTotal: 0, last };
  return score >= state.goal ? ended : passDice(ended);
}

function hold(state: PigState): PigState {
  const { mover: side, turnTotal: banked } = state;
  const score = state.scores[side] + banked;
  const { name } = state.players[side];
  return endTurn(state, score, { type: 'hold', side, name, banked, score, wins: score >= state.goal });
}

function roll(state: PigState, dice: Dice): PigState {
  const { mover: side, turnTotal: lost } = state;
  const score = state.scores[side];
  const faces = Array.from({ length: state.dice }, () => dice.roll(6));
  const thrown = { side, name: state.players[side].name, faces };
  const ones = faces.filter((face) => face === 1).length;
  if (ones > 1 && ones === faces.length) return endTurn(state, 0, { type: 'wipe', ...thrown, lost, wiped: score });
  if (ones > 0) return endTurn(state, score, { type: 'bust', ...thrown, lost, score });
  const turnTotal = state.turnTotal + sum(faces);
  return { ...state, turnTotal, last: { type: 'roll', ...thrown, turnTotal } };
}

export function act(before: PigState, action: PigAction, dice: Dice): PigTurn {
  const state = action.type === 'hold' ? hold(before) : roll(before, dice);
  // Going by the last move, because the seat that used to open the rounds may have left.
  const opensRound = before.turnTotal === 0 && (before.last === null || before.last.side > before.mover);
  const heading: PigEvent[] = opensRound ? [{ type: 'round', round: before.round }] : [];
  return { state, events: [...heading, state.last as PigMove] };
}

/** Null in a match for two, which simply ends. */
export function leave(before: PigState, side: number): PigTurn | null {
  const { name, hasLeft } = before.players[side];
  if (hasLeft) throw new Refusal('illegal', `${name} has left already.`);
  if (before.players.length === 2) return null;
  const state = { ...before, players: before.players.with(side, { ...before.players[side], hasLeft: true }) };
  return { state: side === before.mover ? passDice(state) : state, events: [{ type: 'leave', side, name }] };
}
