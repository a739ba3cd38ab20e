import { z } from 'zod';
import { settingsSchema } from '../model.ts';

export const EXERCISES_A_DAY = 5;

/** `day` counts from 1970. Set 0 is the day's own, and the later ones are extra. */
export const exerciseSetSchema = z.object({ day: z.int().min(0).max(1e6), set: z.int().min(0).max(999) });
export type ExerciseSet = z.infer<typeof exerciseSetSchema>;

const count = z.int().min(0);

/** A player's choices in games for two. */
export const playedChoicesSchema = settingsSchema
  .extend({ choices: z.array(z.object({ score: count, opponent: count, turnTotal: count.min(1), held: z.boolean() })) })
  .refine(
    ({ choices, goal }) => choices.every(({ score, opponent }) => Math.max(score, opponent) < goal),
    'Every score must be below the goal.',
  );
export type PlayedChoices = z.infer<typeof playedChoicesSchema>;
export type PlayedChoice = PlayedChoices['choices'][number];
