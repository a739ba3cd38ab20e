// Everything that a worker thread can be asked to do.
import { seededDice } from '../../engine/core/dice.ts';
import { rulesOf, type Analysis, type Played } from '../../engine/core/game.ts';
import { nextStep, openingStep, practiceStep, type Step } from '../../engine/core/match.ts';
import { Refusal, unwrap } from '../../engine/core/result.ts';
import type { Review } from '../../engine/core/review-model.ts';
import { reviewMatch } from '../../engine/core/review.ts';
import type { Progress, Task } from '../../engine/core/task.ts';
import { validate } from '../../engine/core/validate.ts';
import { gameOf, type GameId } from '../../engine/games.ts';
import type { Question } from '../../preload/calls/analysis.ts';
import { readMatchFile } from '../files/match-file.ts';

async function analysisOf(game: GameId): Promise<Analysis> {
  return (await gameOf(game).loadAnalysis?.()) ?? { jobs: {} };
}

export function answer(tasks: unknown, { name, input }: Question, progress: Progress<unknown>): unknown {
  const table = tasks as Record<string, Task>;
  if (!Object.hasOwn(table, name)) throw new Refusal('unknown-question', 'The game has no such question.');
  return table[name].run(unwrap(validate(table[name].input, input)), progress);
}

export const WORK = {
  async job(question: Question, progress: Progress<unknown>): Promise<unknown> {
    return answer((await analysisOf(question.game)).jobs, question, progress);
  },

  async search(input: { game: GameId; state: unknown; seed: number }, progress: Progress): Promise<unknown> {
    const analysis = await analysisOf(input.game);
    if (!analysis.search) throw new Error(`${input.game} waits for a computer that it does not have`);
    return analysis.search(input.state, seededDice(input.seed), progress);
  },

  async hint(input: { game: GameId; state: unknown; seed: number }, progress: Progress): Promise<unknown> {
    const analysis = await analysisOf(input.game);
    if (!analysis.hint) throw new Refusal('no-hint', 'This game gives no hints.');
    return analysis.hint(input.state, seededDice(input.seed), progress);
  },

  async review({ game, steps }: { game: GameId; steps: Played[] }, progress: Progress<Review>): Promise<Review> {
    const analysis = await analysisOf(game);
    if (analysis.review) return analysis.review(steps, progress);
    const judge = await analysis.judge?.(steps[0].state, progress);
    if (!judge) throw new Refusal('no-review', 'A match of this kind has no review. You can still replay it.');
    return reviewMatch(gameOf(game), judge, steps, progress);
  },

  readMatchFile,

  async open({ game, options, seed }: { game: GameId; options: unknown; seed: number }): Promise<Step> {
    return openingStep(await rulesOf(gameOf(game)), options, seed);
  },

  async practise({ game, state, seed }: { game: GameId; state: unknown; seed: number }): Promise<Step> {
    return practiceStep(await rulesOf(gameOf(game)), state, seed);
  },

  async act({ game, last, action }: { game: GameId; last: Step; action: unknown }): Promise<Step> {
    return nextStep(await rulesOf(gameOf(game)), last, action);
  },
};

export type WorkName = keyof typeof WORK;
export type WorkInput<Name extends WorkName> = Parameters<(typeof WORK)[Name]>[0];
export type WorkOutput<Name extends WorkName> = Awaited<ReturnType<(typeof WORK)[Name]>>;

export function perform<Name extends WorkName>(
  name: Name,
  input: WorkInput<Name>,
  progress: Progress<unknown>,
): Promise<WorkOutput<Name>> {
  const work = WORK[name] as (input: WorkInput<Name>, progress: Progress<unknown>) => Promise<WorkOutput<Name>>;
  return work(input, progress);
}
