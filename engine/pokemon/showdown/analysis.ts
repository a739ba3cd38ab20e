// Each part loads the simulator when it is first needed.
import { z } from 'zod';
import type { Analysis } from '../../core/game.ts';
import { optionsSchema, type ReplayTypes } from './model.ts';

export const analysis: Analysis<ReplayTypes> = {
  jobs: {
    read: {
      input: z.strictObject({ text: z.string() }),
      async run({ text }) {
        const { readReplay, recordOf } = await import('./open.ts');
        return recordOf(readReplay(text));
      },
    },
    readAgain: {
      input: optionsSchema,
      async run(options) {
        const { readAgain, recordOf } = await import('./open.ts');
        return recordOf(readAgain(options));
      },
    },
  },
  async review(steps, progress) {
    const [{ reviewableOf }, { reviewPlayed }] = await Promise.all([
      import('./review.ts'),
      import('../teams/review/review.ts'),
    ]);
    return reviewPlayed(reviewableOf(steps), progress);
  },
};
