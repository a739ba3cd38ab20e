import { z } from 'zod';
import type { Analysis } from '../core/game.ts';
import { reviewMatch } from '../core/review.ts';
import type { Progress } from '../core/task.ts';
import { advise, judgeTurn } from './coach.ts';
import { pastChoiceSchema, pastPlaySchema } from './head-start/model.ts';
import { suggestHeadStarts } from './head-start/suggest.ts';
import { judgeWith } from './judge.ts';
import { settingsSchema, standingSchema, type PigSettings } from './model.ts';
import { outcome, summary } from './result.ts';
import { standingOf } from './rules.ts';
import { Solution } from './solver/solution.ts';
import { reviewTable } from './table-review.ts';
import { diagnose } from './training/diagnosis.ts';
import { exercisesFor, TRAINING_SETTINGS } from './training/exercises.ts';
import { exerciseSetSchema, playedChoicesSchema } from './training/model.ts';
import type { PigTypes, StrategyMap } from './types.ts';

const SOLUTIONS_KEPT = 6;
/** Least recently used first. */
const solutions = new Map<string, Solution>();

function solutionFor(settings: PigSettings, progress: Progress): Solution {
  const key = `${settings.dice} to ${settings.goal}`;
  const solution = solutions.get(key) ?? new Solution(settings, progress);
  solutions.delete(key);
  solutions.set(key, solution);
  if (solutions.size > SOLUTIONS_KEPT) solutions.delete([...solutions.keys()][0]);
  return solution;
}

function strategyMap(settings: PigSettings, progress: Progress): StrategyMap {
  const solution = solutionFor(settings, (share) => progress(share / 2));
  const scores = [...Array(settings.goal).keys()];
  return scores.map((score) => {
    progress((1 + score / settings.goal) / 2);
    return scores.map((opponent) => solution.turn({ score, opponents: [opponent] }).nextHold());
  });
}

export const analysis: Analysis<PigTypes> = {
  jobs: {
    advice: { input: standingSchema, run: (standing, progress) => advise(solutionFor(standing, progress), standing) },
    turnVerdict: {
      input: z.array(pastChoiceSchema).min(1),
      run: (choices, progress) =>
        judgeTurn(({ standing }) => advise(solutionFor(standing, progress), standing), choices),
    },
    headStarts: {
      input: pastPlaySchema,
      run: (play, progress) => suggestHeadStarts(solutionFor(play, progress), play, progress),
    },
    strategyMap: { input: settingsSchema, run: strategyMap },
    exercises: {
      input: exerciseSetSchema,
      run: (wanted, progress) => exercisesFor(solutionFor(TRAINING_SETTINGS, progress), wanted),
    },
    diagnosis: {
      input: playedChoicesSchema,
      run: (played, progress) => diagnose(solutionFor(played, progress), played.choices),
    },
  },
  search(state, _dice, progress) {
    const turn = solutionFor(state, progress).turn(standingOf(state));
    return { type: turn.shouldHold(state.turnTotal) ? 'hold' : 'roll' };
  },
  judge: (first, progress) => (first.players.length > 2 ? null : judgeWith(solutionFor(first, progress))),
  review(steps, progress) {
    const [{ state }] = steps;
    const solution = solutionFor(state, progress);
    return state.players.length > 2
      ? reviewTable(solution, steps)
      : reviewMatch({ outcome, summary }, judgeWith(solution), steps, progress);
  },
};
