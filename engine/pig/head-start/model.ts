import { z } from 'zod';
import { playersSchema, settingsSchema, standingSchema } from '../model.ts';

/** Roll or hold, as somebody once chose it. */
export const pastChoiceSchema = z.object({ standing: standingSchema, held: z.boolean() });
export type PastChoice = z.infer<typeof pastChoiceSchema>;

/** `choices` go by seat, and were made with the same number of dice. */
export const pastPlaySchema = settingsSchema
  .extend({ players: playersSchema, choices: z.array(z.array(pastChoiceSchema)) })
  .refine(({ players, choices }) => players.length === choices.length, 'Each seat has its own choices.');
export type PastPlay = z.infer<typeof pastPlaySchema>;

/** What makes a game between one seat and the strongest at the table even. */
export interface Suggestion {
  points: number;
  /** The strongest seat. */
  against: number;
  /** The seat's chance of winning such a game, each starting half of the time. */
  chanceWithout: number;
  chanceWith: number;
}
