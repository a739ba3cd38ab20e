// Splits a team battle's result into the opening, luck, guesses and each side's costs.
import { seededDice } from '../../../core/dice.ts';
import type { Played } from '../../../core/game.ts';
import { sum } from '../../../core/numbers.ts';
import type { Choice, Review } from '../../../core/review-model.ts';
import { reviewRounds, type JudgedRound } from '../../../core/rounds.ts';
import { bothSides, SIDES, type Pair } from '../../../core/sides.ts';
import type { Progress } from '../../../core/task.ts';
import type { Position } from '../compact/position.ts';
import { positionOf } from '../compact/read.ts';
import type { TeamState } from '../model.ts';
import { solve } from '../../../core/mixes.ts';
import { calibrate } from '../search/calibration.ts';
import { survey } from '../search/survey.ts';
import { restore } from '../sim/battle.ts';
import { snapshotIn } from '../sim/rules.ts';
import { trainersIn } from '../trainers.ts';
import type { TeamTypes } from '../types.ts';
import { kindOfError } from './error-kinds.ts';
import { BUDGETS, judge, playedIn, weigh, type Case } from './judge.ts';
import { TALLIED, type Tally, type TeamDetails } from './model.ts';
import { roundsOf, type PlayedRound } from './rounds.ts';
import { oddsOf, surprisesOf, tallyOf } from './surprises.ts';

/** The share of the work that the first quick look is taken to be. */
const GLANCE_SHARE = 0.08;

interface Finding extends JudgedRound {
  tallies: Pair<Tally>;
}

/** A battle as it is reviewed, wherever it was played. */
export interface Reviewable {
  rounds: PlayedRound[];
  /** The position after the last round. */
  last: TeamState;
  facts: Pick<TeamDetails, 'hidden' | 'gaveUp' | 'isCutShort'>;
  /** The power that the odds of every chance are raised to. Left out, they stay Expert's own. */
  sharpness?: number;
}

const positionIn = (state: TeamState): Position => positionOf(restore(snapshotIn(state)));

/** The result or, where the battle stopped short, the chance as it stood. */
function finalChance(state: TeamState, budget: number): number {
  if (state.result) return state.result.winner === null ? 0.5 : 1 - state.result.winner;
  return solve(survey(positionIn(state), budget, seededDice(-1), () => undefined).table).value;
}

function notesOn({ made, state }: PlayedRound): Pick<Finding, 'notes'> {
  const notes = SIDES.filter((side) => made[side]?.isUnseen).map(
    (side) => `The log does not show which move ${trainersIn(state)[side].name} chose, so that choice is not graded.`,
  );
  return notes.length > 0 ? { notes } : {};
}

function glance(matter: Case): Finding {
  const { round, position, dice } = matter;
  const odds = oddsOf(position, playedIn(matter), dice);
  const tallies = bothSides((side) => tallyOf(round, odds, side));
  const told = { turn: round.state.turn, from: round.from, to: round.to, surprises: surprisesOf(round, odds) };
  return { ...weigh(matter, BUDGETS.glance), ...told, ...notesOn(round), tallies, settled: false };
}

function sumTallies(tallies: Tally[]): Tally {
  const line = (kind: keyof Tally): Tally['miss'] => ({
    count: sum(tallies.map((tally) => tally[kind].count)),
    expected: sum(tallies.map((tally) => tally[kind].expected)),
  });
  return Object.fromEntries(TALLIED.map((kind) => [kind, line(kind)])) as Tally;
}

function rescaled(finding: Finding, scale: (chance: number) => number): Finding {
  const scaleChoice = (choice: Choice): Choice => ({ ...choice, chance: scale(choice.chance) });
  const decisions = bothSides((side) => {
    const decision = finding.decisions[side];
    if (!decision) return null;
    const chosen = scaleChoice(decision.chosen);
    const best = scaleChoice(decision.best);
    const cost = Math.max(0, best.chance - chosen.chance);
    return { ...decision, chosen, best, cost, choices: decision.choices.map(scaleChoice) };
  });
  return { ...finding, decisions, chance: scale(finding.chance), expected: scale(finding.expected) };
}

function scaleOf({ sharpness }: Reviewable): Case['scale'] {
  return (chance) => (sharpness ? calibrate(chance, sharpness) : chance);
}

function assemble(battle: Reviewable, findings: Finding[], end: number): Review<TeamDetails> {
  const { rounds, facts } = battle;
  const scale = scaleOf(battle);
  const tallies = bothSides((side) => sumTallies(findings.map(({ tallies }) => tallies[side])));
  const errorKinds = bothSides((side) =>
    findings.flatMap(({ decisions: { [side]: decision } }, index) =>
      decision?.grade ? kindOfError(trainersIn(rounds[index].state)[side], decision) : [],
    ),
  );
  const judged = findings.map((finding) => rescaled(finding, scale));
  const details = { ...facts, tallies, errorKinds };
  return reviewRounds(judged, { end: scale(end), exact: false, word: 'Turn', details });
}

/**
 * It takes a quick look at the whole battle, then settles one round after another, reporting as it goes. With `isQuick`
 * it stops after that look, which grades nothing.
 */
export function reviewPlayed(
  battle: Reviewable,
  progress: Progress<Review<TeamDetails>>,
  isQuick = false,
): Review<TeamDetails> {
  const { rounds, last } = battle;
  let share = 0;
  const caseOf = (round: PlayedRound): Case => ({
    round,
    position: positionIn(round.state),
    dice: seededDice(round.from),
    scale: scaleOf(battle),
    stillGoing: () => progress(share),
  });
  const findings = rounds.map((round, index) => {
    share = (GLANCE_SHARE * index) / rounds.length;
    return glance(caseOf(round));
  });
  const roughEnd = finalChance(last, BUDGETS.glance);
  if (isQuick) return assemble(battle, findings, roughEnd);
  rounds.forEach((round, index) => {
    share = GLANCE_SHARE + ((1 - GLANCE_SHARE) * index) / rounds.length;
    progress(share, assemble(battle, findings, roughEnd));
    findings[index] = { ...findings[index], ...judge(caseOf(round)), settled: true };
  });
  return assemble(battle, findings, finalChance(last, BUDGETS.first));
}

export function reviewBattle(steps: Played<TeamTypes>[], progress: Progress<Review<TeamDetails>>): Review<TeamDetails> {
  const rounds = roundsOf(steps);
  const facts = { hidden: steps[0].state.seen !== null, gaveUp: steps.at(-1)?.gaveUp ?? null };
  return reviewPlayed({ rounds, last: steps[rounds.at(-1)?.to ?? 0].state, facts }, progress);
}
