import type { Dice } from '../core/dice.ts';
import { otherSide, type Side } from '../core/sides.ts';
import type { PigAction, PigEvent, PigMove, PigOptions, PigState, Standing } from './model.ts';

interface PigTurn {
  state: PigState;
  events: PigEvent[];
}

export function setup(options: PigOptions): PigTurn {
  return { state: { ...options, round: 1, mover: 0, scores: [0, 0], turnTotal: 0, last: null }, events: [] };
}

export function winnerOf({ scores, goal }: PigState): Side | null {
  if (scores[0] >= goal) return 0;
  return scores[1] >= goal ? 1 : null;
}

export function legalActions(state: PigState): PigAction[] {
  if (winnerOf(state) !== null) return [];
  return state.turnTotal === 0 ? [{ type: 'roll' }] : [{ type: 'roll' }, { type: 'hold' }];
}

export function standingOf({ dice, goal, scores, mover, turnTotal }: PigState): Standing {
  return { dice, goal, score: scores[mover], opponent: scores[otherSide(mover)], turnTotal };
}

function endTurn(state: PigState, score: number, last: PigMove): PigState {
  const { mover, round } = state;
  const scores: PigState['scores'] = mover === 0 ? [score, state.scores[1]] : [state.scores[0], score];
  const ended = { ...state, scores, turnTotal: 0, last };
  return score >= state.goal ? ended : { ...ended, mover: otherSide(mover), round: round + mover };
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
  const turnTotal = faces.reduce((sum, face) => sum + face, state.turnTotal);
  return { ...state, turnTotal, last: { type: 'roll', ...thrown, turnTotal } };
}

export function act(before: PigState, action: PigAction, dice: Dice): PigTurn {
  const state = action.type === 'hold' ? hold(before) : roll(before, dice);
  const opensRound = before.mover === 0 && before.turnTotal === 0;
  const heading: PigEvent[] = opensRound ? [{ type: 'round', round: before.round }] : [];
  return { state, events: [...heading, state.last as PigMove] };
}
