// Weighs the choices of one round against the best mixes.
import type { Dice } from '../../../core/dice.ts';
import { sameAction } from '../../../core/match.ts';
import type { Decision } from '../../../core/review-model.ts';
import { gradeOf } from '../../../core/review.ts';
import { decisionAmong, type Judgement } from '../../../core/rounds.ts';
import { bothSides, SIDES, type Pair, type Side } from '../../../core/sides.ts';
import type { Position } from '../compact/position.ts';
import { choiceOf } from '../compact/read.ts';
import { listChoices, openChoices } from '../compact/turn.ts';
import { byAction, weighChoices } from '../computer/expert.ts';
import { solve } from '../../../core/mixes.ts';
import { survey } from '../search/survey.ts';
import { labelOf, type PlayedRound } from './rounds.ts';

/** In positions: a look at every round so that the chart is there at once, the search proper, and the longer one. */
export const BUDGETS = { glance: 2_000, first: 50_000, second: 110_000, hidden: 36_000 };
/** Two searches of one position seldom differ on a cost by more than this. */
const NOISE = 0.01;

export interface Case {
  round: PlayedRound;
  position: Position;
  dice: Dice;
  stillGoing(): void;
}

/** The two choices as the model has them. */
export function playedIn({ round, position }: Case): Pair<number> {
  return bothSides((side) => {
    const open = listChoices(openChoices(position.trainers[side]));
    const made = round.made[side];
    return open.find((choice) => made && choice === choiceOf(made.action)) ?? open[0];
  });
}

function chosenIndex({ state, made }: PlayedRound, side: Side): number {
  return state.camps[side].choices.findIndex((action) => sameAction(action, made[side]?.action));
}

/** One search, which grades nothing. */
export function weigh(matter: Case, budget: number): Judgement {
  const { round, position, dice, stillGoing } = matter;
  const played = playedIn(matter);
  const found = survey(position, budget, dice, stillGoing, played);
  const solution = solve(found.table);
  const weighed = bothSides((side) => byAction(found, solution, side, round.state.camps[side].choices));
  const decisions = bothSides((side): Decision | null => {
    const made = round.made[side];
    if (!made || found.choices[side].length === 1) return null;
    const { chances, shares } = weighed[side];
    const choices = round.state.camps[side].choices.map((action, index) => ({
      action,
      label: labelOf(round.state, side, action),
      chance: chances[index],
    }));
    return decisionAmong(choices, shares, { revision: made.revision, side, index: chosenIndex(round, side) });
  });
  const [row, column] = bothSides((side) => found.choices[side].indexOf(played[side]));
  const mixes = bothSides((side) => (decisions[side] ? weighed[side].shares : []));
  return { chance: solution.value, expected: found.table[row][column], decisions, mixes };
}

/** With hidden teams, nobody is blamed for what they could not have known. */
function lookedWrong({ round, dice, stillGoing }: Case, side: Side): boolean {
  if (!round.state.seen) return true;
  const { chances } = weighChoices(round.state, side, dice, stillGoing, { budget: BUDGETS.hidden });
  return Math.max(...chances) - chances[chosenIndex(round, side)] > NOISE;
}

/** A choice is graded only if two searches, the second longer, both find a cost that is clear of their noise. */
export function judge(matter: Case): Judgement {
  const first = weigh(matter, BUDGETS.first);
  const doubted = SIDES.filter((side) => (first.decisions[side]?.cost ?? 0) > NOISE);
  if (doubted.length === 0) return first;
  const second = weigh(matter, BUDGETS.second);
  for (const side of doubted) {
    const [before, decision] = [first.decisions[side], second.decisions[side]];
    if (!before || !decision) continue;
    const isClear = decision.cost > NOISE + Math.max(0, decision.cost - before.cost);
    if (isClear && lookedWrong(matter, side)) decision.grade = gradeOf(decision.cost);
  }
  return second;
}
