// Splits a team battle's result into the opening, luck, guesses and each side's costs.
import { seededDice } from '../../../core/dice.ts';
import type { Played } from '../../../core/game.ts';
import { sum } from '../../../core/numbers.ts';
import type { Account, Point, Review } from '../../../core/review-model.ts';
import { bothSides, type Pair, type Side } from '../../../core/sides.ts';
import type { Progress } from '../../../core/task.ts';
import type { Position } from '../compact/position.ts';
import { positionOf } from '../compact/read.ts';
import type { TeamState } from '../model.ts';
import { solve } from '../search/mixes.ts';
import { survey } from '../search/survey.ts';
import { restore } from '../sim/battle.ts';
import { snapshotIn } from '../sim/rules.ts';
import type { TeamTypes } from '../types.ts';
import { BUDGETS, judge, playedIn, weigh, type Case, type Judgement } from './judge.ts';
import { TALLIED, type Round, type Surprise, type Tally, type TeamDetails } from './model.ts';
import { roundsOf, type PlayedRound } from './rounds.ts';
import { oddsOf, surprisesOf, tallyOf } from './surprises.ts';

/** The share of the work that the first quick look is taken to be. */
const GLANCE_SHARE = 0.08;

interface Finding extends Judgement {
  round: PlayedRound;
  surprises: Surprise[];
  tallies: Pair<Tally>;
  settled: boolean;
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
  return { ...weigh(matter, BUDGETS.glance), round, surprises: surprisesOf(round, odds), tallies, settled: false };
}

function sumTallies(tallies: Tally[]): Tally {
  const line = (kind: keyof Tally): Tally['miss'] => ({
    count: sum(tallies.map((tally) => tally[kind].count)),
    expected: sum(tallies.map((tally) => tally[kind].expected)),
  });
  return Object.fromEntries(TALLIED.map((kind) => [kind, line(kind)])) as Tally;
}

/** One before each turn, and one at the end. Replacements belong to the turn that called for them. */
function pointsOf(rounds: Round[], end: number): Point[] {
  const points: Point[] = [];
  let luck = 0;
  rounds.forEach((round, index) => {
    if (round.turn !== rounds[index - 1]?.turn) {
      points.push({ revision: round.from, chance: round.chance, luck, label: `Turn ${round.turn}` });
      luck = 0;
    }
    luck += round.luck;
  });
  return [...points, { revision: rounds.at(-1)?.to ?? 0, chance: end, luck, label: 'The end' }];
}

function assemble(
  findings: Finding[],
  end: number,
  facts: Pick<TeamDetails, 'hidden' | 'gaveUp'>,
): Review<TeamDetails> {
  const rounds = findings.map(({ round, chance, expected, decisions, mixes, surprises, settled }, index): Round => {
    const guess = expected - (chance - (decisions[0]?.cost ?? 0) + (decisions[1]?.cost ?? 0));
    const luck = (findings[index + 1]?.chance ?? end) - expected;
    return { turn: round.state.turn, from: round.from, to: round.to, chance, guess, luck, mixes, surprises, settled };
  });
  const points = pointsOf(rounds, end);
  const account = (side: Side): Account => {
    const own = (share: number): number => (side === 0 ? share : 0 - share);
    return {
      opening: side + own(points[0].chance),
      luck: own(sum(rounds.map(({ luck }) => luck))),
      guesses: own(sum(rounds.map(({ guess }) => guess))),
      cost: sum(findings.map(({ decisions }) => decisions[side]?.cost ?? 0)),
    };
  };
  return {
    exact: false,
    graded: true,
    points,
    decisions: findings.flatMap(({ decisions }) => decisions.flatMap((decision) => decision ?? [])),
    players: bothSides(account),
    details: {
      ...facts,
      rounds,
      tallies: bothSides((side) => sumTallies(findings.map(({ tallies }) => tallies[side]))),
    },
  };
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
