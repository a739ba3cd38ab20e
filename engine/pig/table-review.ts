// The review of a match for three or more: each seat against all the rest, by the coach's estimate.
import type { Played } from '../core/game.ts';
import { sum, sumBy } from '../core/numbers.ts';
import type { Decision, Point, Review } from '../core/review-model.ts';
import { weigh } from '../core/review.ts';
import { choicesAt, explainWith } from './judge.ts';
import type { PigState } from './model.ts';
import { seatsInPlay, standingOf, winnerOf } from './rules.ts';
import type { Solution } from './solver/solution.ts';
import type { PigTypes } from './types.ts';

/** By seat, given the mover's. The others share what is left, each by their chance if their own turn had just ended. */
function chancesWith(solution: Solution, state: PigState, movers: number): number[] {
  const waiting = seatsInPlay(state).filter((seat) => seat !== state.mover);
  const weights = state.scores.map((_score, seat) =>
    waiting.includes(seat) ? solution.turn(standingOf({ ...state, mover: seat })).ifHold(0) : 0,
  );
  return weights.map((weight, seat) => (seat === state.mover ? movers : ((1 - movers) * weight) / sum(weights)));
}

function chancesAt(solution: Solution, state: PigState): number[] {
  const winner = winnerOf(state);
  if (winner !== null) return state.scores.map((_score, seat) => (seat === winner ? 1 : 0));
  return chancesWith(solution, state, solution.turn(standingOf(state)).ifBest(state.turnTotal));
}

/** What one step did, for every seat. */
interface Change {
  chances: number[];
  /** Just before the dice fell; null where none did. */
  expected: number[] | null;
  mover: number;
  /** The mover's, as side 0. */
  decision: Decision | null;
}

function changeOf(solution: Solution, before: PigState, { state, action }: Played<PigTypes>, revision: number): Change {
  const choices = choicesAt(solution, before);
  const weighed = action && before.turnTotal > 0 ? weigh(revision, 0, choices, action) : null;
  const explanation = weighed?.grade ? explainWith(solution, before) : null;
  const rolled = choices.find((choice) => choice.action.type === 'roll' && action?.type === 'roll');
  return {
    chances: chancesAt(solution, state),
    expected: rolled ? chancesWith(solution, before, rolled.chance) : null,
    mover: before.mover,
    decision: weighed && { ...weighed, ...explanation },
  };
}

function reviewOfSeat(openings: number[], changes: Change[], seat: number): Review {
  const opening = openings[seat];
  const points: Point[] = [
    { revision: 0, chance: opening, luck: 0 },
    ...changes.map(({ chances, expected }, index) => ({
      revision: index + 1,
      chance: chances[seat],
      luck: expected ? chances[seat] - expected[seat] : 0,
    })),
  ];
  const decisions = changes.flatMap(({ mover, decision }) => (mover === seat && decision ? decision : []));
  const luck = sumBy(points, (point) => point.luck);
  const cost = sumBy(decisions, (decision) => decision.cost);
  // The others' choices, with whatever the estimate itself gains or loses from one turn to the next.
  const rest = points[points.length - 1].chance - opening - luck + cost;
  return {
    exact: false,
    graded: true,
    fairShare: 1 / openings.length,
    points,
    decisions,
    players: [
      { opening, luck, cost },
      { opening: 1 - opening, luck: -luck, cost: rest },
    ],
  };
}

export function reviewTable(solution: Solution, steps: Played<PigTypes>[]): Review {
  const played = steps.filter(({ gaveUp }) => gaveUp === undefined);
  const openings = chancesAt(solution, played[0].state);
  const changes = played.slice(1).map((step, revision) => changeOf(solution, played[revision].state, step, revision));
  const bySeat = openings.map((_opening, seat) => reviewOfSeat(openings, changes, seat));
  return { ...bySeat[0], bySeat };
}
