// Splits a team battle's result into the opening, luck, guesses and each side's costs.
import { seededDice } from '../../../core/dice.ts';
import type { Played } from '../../../core/game.ts';
import { sum } from '../../../core/numbers.ts';
import type { Review } from '../../../core/review-model.ts';
import { reviewRounds, type JudgedRound } from '../../../core/rounds.ts';
import { bothSides, type Pair } from '../../../core/sides.ts';
import type { Progress } from '../../../core/task.ts';
import type { Position } from '../compact/position.ts';
import { positionOf } from '../compact/read.ts';
import type { TeamState } from '../model.ts';
import { solve } from '../../../core/mixes.ts';
import { survey } from '../search/survey.ts';
import { restore } from '../sim/battle.ts';
import { snapshotIn } from '../sim/rules.ts';
import type { TeamTypes } from '../types.ts';
import { BUDGETS, judge, playedIn, weigh, type Case } from './judge.ts';
import { TALLIED, type Tally, type TeamDetails } from './model.ts';
import { roundsOf, type PlayedRound } from './rounds.ts';
import { oddsOf, surprisesOf, tallyOf } from './surprises.ts';

/** The share of the work that the first quick look is taken to be. */
const GLANCE_SHARE = 0.08;

interface Finding extends JudgedRound {
  tallies: Pair<Tally>;
}

const positionIn = (state: TeamState): Position => positionOf(restore(snapshotIn(state)));

/** The result or, where a side gave up, the chance as it stood. */
function finalChance(state: TeamState): number {
  if (state.result) return state.result.winner === null ? 0.5 : 1 - state.result.winner;
  return solve(survey(positionIn(state), BUDGETS.first, seededDice(-1), () => undefined).table).value;
}

function glance(matter: Case): Finding {
  const { round, position, dice } = matter;
  const odds = oddsOf(position, playedIn(matter), dice);
  const tallies = bothSides((side) => tallyOf(round, odds, side));
  const when = { turn: round.state.turn, from: round.from, to: round.to };
  return { ...weigh(matter, BUDGETS.glance), ...when, surprises: surprisesOf(round, odds), tallies, settled: false };
}

function sumTallies(tallies: Tally[]): Tally {
  const line = (kind: keyof Tally): Tally['miss'] => ({
    count: sum(tallies.map((tally) => tally[kind].count)),
    expected: sum(tallies.map((tally) => tally[kind].expected)),
  });
  return Object.fromEntries(TALLIED.map((kind) => [kind, line(kind)])) as Tally;
}

function assemble(
  findings: Finding[],
  end: number,
  facts: Pick<TeamDetails, 'hidden' | 'gaveUp'>,
): Review<TeamDetails> {
  const tallies = bothSides((side) => sumTallies(findings.map(({ tallies }) => tallies[side])));
  return reviewRounds(findings, { end, exact: false, word: 'Turn', details: { ...facts, tallies } });
}

/** It takes a quick look at the whole battle, then settles one round after another, reporting as it goes. */
export function reviewBattle(steps: Played<TeamTypes>[], progress: Progress<Review<TeamDetails>>): Review<TeamDetails> {
  const rounds = roundsOf(steps);
  const facts = { hidden: steps[0].state.seen !== null, gaveUp: steps.at(-1)?.gaveUp ?? null };
  const end = finalChance(steps[rounds.at(-1)?.to ?? 0].state);
  let share = 0;
  const caseOf = (round: PlayedRound): Case => ({
    round,
    position: positionIn(round.state),
    dice: seededDice(round.from),
    stillGoing: () => progress(share),
  });
  const findings = rounds.map((round, index) => {
    share = (GLANCE_SHARE * index) / rounds.length;
    return glance(caseOf(round));
  });
  rounds.forEach((round, index) => {
    share = GLANCE_SHARE + ((1 - GLANCE_SHARE) * index) / rounds.length;
    progress(share, assemble(findings, end, facts));
    findings[index] = { ...findings[index], ...judge(caseOf(round)), settled: true };
  });
  return assemble(findings, end, facts);
}
