// Weighs the choices of one round against the best mixes.
import type { Dice } from '../../../core/dice.ts';
import { sameAction } from '../../../core/match.ts';
import { solve, type Solution } from '../../../core/mixes.ts';
import { bestBy, mean } from '../../../core/numbers.ts';
import type { PuzzleDecision } from '../../../core/puzzle.ts';
import type { Choice, Decision } from '../../../core/review-model.ts';
import { gradeOf } from '../../../core/review.ts';
import { decisionAmong, type Judgement } from '../../../core/rounds.ts';
import { bothSides, otherSide, SIDES, type Pair, type Side } from '../../../core/sides.ts';
import type { Position } from '../compact/position.ts';
import { choiceOf } from '../compact/read.ts';
import { listChoices, openChoices, SWITCH } from '../compact/turn.ts';
import { byAction, weighChoices } from '../computer/expert.ts';
import type { TeamAction } from '../model.ts';
import { survey, type Survey } from '../search/survey.ts';
import { trainersIn } from '../trainers.ts';
import { actionsIn, explain, repliesIn, wordingOf } from './explain.ts';
import { puzzleView } from './puzzle.ts';
import { labelOf, type PlayedRound } from './rounds.ts';

/** In positions: a look at every round so that the chart is there at once, the search proper, and the longer one. */
export const BUDGETS = { glance: 2_000, first: 30_000, second: 66_000, hidden: 24_000 };
/** Two searches of one position seldom differ on a cost by more than this. */
const NOISE = 0.01;
/** A replay's error must hold under this many other guesses at its own side's team, each with some at the other's. */
const OWN_GUESSES = 3;
const GUESSES_AT_THEIRS = 4;

export interface Case {
  round: PlayedRound;
  position: Position;
  dice: Dice;
  /** A chance as the review will show it. An error's grade goes by its cost on that scale. */
  scale(chance: number): number;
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

function indexOf({ state }: PlayedRound, side: Side, action: unknown): number {
  return trainersIn(state)[side].choices.findIndex((open) => sameAction(open, action));
}

function marked({ guessing }: PlayedRound, side: Side, action: TeamAction, words: string): string {
  return guessing?.isGuess(side, action) ? `${words} (a guess)` : words;
}

function reasonFor(round: PlayedRound, found: Survey, solution: Solution, side: Side): string {
  const words = (whose: Side, part: 'noun' | 'verb'): string[] => {
    const trainer = trainersIn(round.state)[whose];
    return actionsIn(found, whose, trainer).map((one) => marked(round, whose, one, wordingOf(trainer, one)[part]));
  };
  const replies = repliesIn(found, solution, side, words(otherSide(side), 'verb'));
  return explain(words(side, 'noun'), solution.mixes[side], replies);
}

/** A move that was only guessed may not have been there to choose, so nothing is lost by passing it over. */
function againstSureChoices({ guessing }: PlayedRound, decision: Decision): Decision {
  const isSure = ({ action }: Choice): boolean => !guessing?.isGuess(decision.side, action as TeamAction);
  if (isSure(decision.best)) return decision;
  const best = bestBy([decision.chosen, ...decision.choices.filter(isSure)], ({ chance }) => chance);
  return { ...decision, best, cost: best.chance - decision.chosen.chance };
}

/** Where the log does not name a move, it is taken to have been the best one. */
function lineOf({ round }: Case, { choices }: Survey, { chances }: Solution, side: Side, played: number): number {
  if (!round.made[side]?.isUnseen) return choices[side].indexOf(played);
  return bestBy([...choices[side].keys()], (index) => (choices[side][index] < SWITCH ? chances[side][index] : -1));
}

/** One search, which grades nothing. */
export function weigh(matter: Case, budget: number): Judgement {
  const { round, position, dice, stillGoing } = matter;
  const played = playedIn(matter);
  const found = survey(position, budget, dice, stillGoing, played);
  const solution = solve(found.table);
  const weighed = bothSides((side) => byAction(found, solution, side, trainersIn(round.state)[side].choices));
  const decisions = bothSides((side): Decision | null => {
    const made = round.made[side];
    if (!made || made.isUnseen || found.choices[side].length === 1) return null;
    const { chances, shares } = weighed[side];
    const choices = trainersIn(round.state)[side].choices.map((action, index) => ({
      action,
      label: marked(round, side, action, labelOf(trainersIn(round.state)[side], action)),
      chance: chances[index],
    }));
    const index = indexOf(round, side, made.action);
    const decision = decisionAmong(choices, shares, { revision: made.revision, side, index });
    return { ...againstSureChoices(round, decision), reason: reasonFor(round, found, solution, side) };
  });
  const [row, column] = bothSides((side) => lineOf(matter, found, solution, side, played[side]));
  const mixes = bothSides((side) => (decisions[side] ? weighed[side].shares : []));
  return { chance: solution.value, expected: found.table[row][column], decisions, mixes };
}

/** Nobody is blamed for what they could not have known, or for what only one guess at their team makes wrong. */
function lookedWrong({ round, dice, stillGoing }: Case, { side, chosen, best }: Decision): boolean {
  const { state, guessing } = round;
  const made = indexOf(round, side, chosen.action);
  if (guessing?.hasGuesses(side)) {
    const effort = { budget: BUDGETS.hidden / OWN_GUESSES, guesses: GUESSES_AT_THEIRS };
    const costs = Array.from({ length: OWN_GUESSES }, () => {
      const { chances } = weighChoices(guessing.guessAgain(side, dice), side, dice, stillGoing, effort);
      return chances[indexOf(round, side, best.action)] - chances[made];
    });
    return Math.min(...costs) > 0 && mean(costs) > NOISE;
  }
  if (!state.seen) return true;
  const { chances } = weighChoices(state, side, dice, stillGoing, { budget: BUDGETS.hidden });
  return Math.max(...chances) - chances[made] > NOISE;
}

/** A choice is graded only if two searches, the second longer, both find a cost that is clear of their noise. */
export function judge(matter: Case): Judgement {
  const first = weigh(matter, BUDGETS.first);
  const doubted = SIDES.filter((side) => (first.decisions[side]?.cost ?? 0) > NOISE);
  if (doubted.length === 0) return first;
  const second = weigh(matter, BUDGETS.second);
  for (const side of doubted) {
    const before = first.decisions[side];
    const decision: PuzzleDecision | null = second.decisions[side];
    if (!before || !decision) continue;
    const isClear = decision.cost > NOISE + Math.max(0, decision.cost - before.cost);
    const shownCost = matter.scale(decision.best.chance) - matter.scale(decision.chosen.chance);
    if (isClear && lookedWrong(matter, decision)) decision.grade = gradeOf(shownCost);
    if (decision.grade === 'blunder') decision.puzzleView = puzzleView(matter.round.state, side);
  }
  return second;
}
