import type { Battle } from '@pkmn/sim';
import type { Dice } from '../../../core/dice.ts';
import { bestBy, sum, sumBy } from '../../../core/numbers.ts';
import { otherSide, type Side } from '../../../core/sides.ts';
import type { Progress } from '../../../core/task.ts';
import { choiceOf, positionOf } from '../compact/read.ts';
import type { TeamAction, TeamState } from '../model.ts';
import { chancesAgainst, dot, drawWeighted, nearBest, normalised, solve, type Solution } from '../../../core/mixes.ts';
import { isIdle } from '../search/cues.ts';
import { surveyRounds, type Survey } from '../search/survey.ts';
import { stakesAt } from '../search/tree.ts';
import { restore } from '../sim/battle.ts';
import { trainersIn } from '../trainers.ts';
import { snapshotSeenBy } from './guess.ts';

/** The most positions that one decision may try. */
export const BUDGET = 60_000;
/** With hidden teams, the budget is shared between this many guesses at what is unseen. */
const GUESSES = 12;
/** How often Expert expects the other side to go by habit, whether or not that is its best. */
export const HABIT = 0.65;
/** It does not count on habit where one who read it would gain more than this. */
const MOST_RISK = 0.1;
/** Habit makes a choice that trails by this much 1/e as often. */
const SHREWDNESS = 0.06;
/** After a quarter of the budget, a choice that leads all others by this much is taken. */
const CLEAR_LEAD = 0.04;
/** Choices about this close to the best are mixed in. */
const NEAR_EQUAL = 0.004;
const NEAR_EQUAL_SHARE = 0.2;
/** Two searches of one position often differ on a choice by this much. */
const INDISTINCT = 0.005;

export interface Weighed {
  /** In the order of the side's legal actions. */
  chances: number[];
  shares: number[];
}

/** What a side does by habit: the natural choices, and of those more often the ones that meet the other's natural ones. */
function habitOf({ table, priors }: Survey, side: Side): number[] {
  const chances = chancesAgainst(table, priors)[side];
  return normalised(nearBest(chances, SHREWDNESS).map((share, index) => share * Math.sqrt(priors[side][index])));
}

/** The best mixes when the other side goes by habit for a share of the time, unless that is too easy to punish. */
function solveAgainstHabit(survey: Survey, side: Side, habit: number): Solution {
  const { table } = survey;
  const usual = habitOf(survey, otherSide(side));
  const againstUsual = (r: number, c: number): number => dot(side === 0 ? table[r] : table.map((row) => row[c]), usual);
  const bold = solve(table.map((row, r) => row.map((chance, c) => (1 - habit) * chance + habit * againstUsual(r, c))));
  const safe = solve(table);
  const bestReplyTo = ({ mixes }: Solution): number => Math.max(...chancesAgainst(table, mixes)[otherSide(side)]);
  return bestReplyTo(bold) - bestReplyTo(safe) > MOST_RISK ? safe : bold;
}

function isClear({ value, chances }: Solution, side: Side): boolean {
  const [best, next = -1] = chances[side].toSorted((a, b) => b - a);
  return best - next > CLEAR_LEAD * stakesAt(value);
}

/**
 * Spreads figures for the model's choices over the legal actions. While a trap may go on, the simulator offers moves
 * that all come to the model's one choice of staying in.
 */
export function byAction(
  { choices }: Survey,
  { chances, mixes }: Solution,
  side: Side,
  actions: TeamAction[],
): Weighed {
  const indexes = actions.map((action) => Math.max(0, choices[side].indexOf(choiceOf(action))));
  return {
    chances: indexes.map((index) => chances[side][index]),
    shares: indexes.map((index) => mixes[side][index] / indexes.filter((other) => other === index).length),
  };
}

/** The search of one guess at the battle. */
export interface Finding {
  battle: Battle;
  survey: Survey;
  solution: Solution;
}

function search(battle: Battle, side: Side, dice: Dice, progress: Progress, budget: number, habit: number): Finding {
  for (const survey of surveyRounds(positionOf(battle), budget, dice)) {
    progress(survey.spent);
    if (survey.spent < 0.25) continue;
    const solution = solveAgainstHabit(survey, side, habit);
    if (survey.spent === 1 || isClear(solution, side)) return { battle, survey, solution };
  }
  throw new Error('The survey stopped short of its budget');
}

/** What one action gains over another against those of the other side's likely replies that favour it. */
function edgeOver({ survey, solution }: Finding, side: Side, action: TeamAction, other: TeamAction): number {
  const [first, second] = [action, other].map((one) => Math.max(0, survey.choices[side].indexOf(choiceOf(one))));
  const { table } = survey;
  const gain = (reply: number): number =>
    side === 0 ? table[first][reply] - table[second][reply] : table[reply][second] - table[reply][first];
  return sumBy(solution.mixes[otherSide(side)], (share, reply) => share * Math.max(0, gain(reply)));
}

/**
 * Gives the share of a move that would do nothing now to the best choice that does something, if the search cannot tell
 * the two apart. One that is aimed at a likely switch keeps its share.
 */
function preferringAction(
  { chances, shares }: Weighed,
  findings: Finding[],
  side: Side,
  actions: TeamAction[],
): number[] {
  const own = positionOf(findings[0].battle).trainers[side];
  const idle = actions.map((action) => isIdle(own, choiceOf(action)));
  const active = [...actions.keys()].filter((index) => !idle[index]);
  if (active.length === 0) return shares;
  const best = bestBy(active, (index) => chances[index]);
  const needless = actions.map((action, index) => {
    const edge = sumBy(findings, (finding) => edgeOver(finding, side, action, actions[best])) / findings.length;
    return idle[index] && edge < INDISTINCT;
  });
  const freed = sum(shares.filter((_, index) => needless[index]));
  return shares.map((share, index) => (needless[index] ? 0 : share + (index === best ? freed : 0)));
}

/** What each of a side's actions is worth, and how often to take it, from what that side can see. */
export function weighChoices(
  state: TeamState,
  side: Side,
  dice: Dice,
  progress: Progress,
  { budget = BUDGET, habit = 0, guesses = state.seen ? GUESSES : 1 } = {},
): Weighed & { findings: Finding[] } {
  const actions = trainersIn(state)[side].choices;
  const findings = Array.from({ length: guesses }, (_, guess) => {
    const battle = restore(snapshotSeenBy(state, side, dice));
    const report = (spent: number): void => progress((guess + spent) / guesses);
    return search(battle, side, dice, report, Math.ceil(budget / guesses), habit);
  });
  const weighed = findings.map(({ survey, solution }) => byAction(survey, solution, side, actions));
  const mean = (part: keyof Weighed): number[] =>
    actions.map((_, index) => sum(weighed.map((found) => found[part][index])) / guesses);
  const chances = mean('chances');
  const near = nearBest(chances, NEAR_EQUAL * stakesAt(Math.max(...chances)));
  // A choice that is best under one guess must also hold up under the others.
  const shares = mean('shares').map(
    (share, index) => (share + NEAR_EQUAL_SHARE * near[index]) * Math.sqrt(near[index]),
  );
  return { chances, shares: normalised(preferringAction({ chances, shares }, findings, side, actions)), findings };
}

export function expertChoice(state: TeamState, side: Side, dice: Dice, progress: Progress): TeamAction {
  const { shares } = weighChoices(state, side, dice, progress, { habit: HABIT });
  return trainersIn(state)[side].choices[drawWeighted(dice, shares)];
}
