import { z } from 'zod';
import { playerName, wholeNumber } from '../core/text.ts';

const LIMITS = { dice: 6, lowestGoal: 10, highestGoal: 200 };

const count = z.int().min(0);
const side = z.literal([0, 1]);
const level = z.enum(['easy', 'normal', 'perfect']);
export type PigPlayer = 'person' | z.infer<typeof level>;

function seatSchema(personName: string, computerName: string): z.ZodType<{ name: string; player: PigPlayer }> {
  return z.discriminatedUnion('player', [
    z.object({ name: playerName(personName), player: z.literal('person') }),
    z.object({ name: playerName(computerName), player: level }),
  ]);
}

export const settingsSchema = z.object({
  dice: wholeNumber(1, LIMITS.dice),
  goal: wholeNumber(LIMITS.lowestGoal, LIMITS.highestGoal),
});
export type PigSettings = z.infer<typeof settingsSchema>;

export const optionsSchema = settingsSchema.extend({
  players: z.tuple([seatSchema('Player 1', 'Trotter'), seatSchema('Player 2', 'Truffle')]),
});
export type PigOptions = z.infer<typeof optionsSchema>;

export const actionSchema = z.object({ type: z.enum(['roll', 'hold']) });
export type PigAction = z.infer<typeof actionSchema>;

const by = { side, name: z.string() };
const faces = z.array(z.int().min(1).max(6)).min(1).max(LIMITS.dice);

/** What a player did and what came of it. `score` is the banked score afterwards. */
const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('roll'), ...by, faces, turnTotal: count }),
  z.object({ type: z.literal('bust'), ...by, faces, lost: count, score: count }),
  z.object({ type: z.literal('wipe'), ...by, faces, lost: count, wiped: count }),
  z.object({ type: z.literal('hold'), ...by, banked: count, score: count, wins: z.boolean() }),
]);
export type PigMove = z.infer<typeof moveSchema>;

export const eventSchema = z.union([moveSchema, z.object({ type: z.literal('round'), round: count })]);
export type PigEvent = z.infer<typeof eventSchema>;

export const stateSchema = optionsSchema
  .extend({
    round: count.min(1),
    mover: side,
    scores: z.tuple([count, count]),
    turnTotal: count,
    /** Kept so that any position can show the dice on the table. */
    last: moveSchema.nullable(),
  })
  .refine(({ scores, goal }) => Math.min(...scores) < goal, 'Both players cannot have reached the goal.');
export type PigState = z.infer<typeof stateSchema>;

/** A position as its mover sees it. */
export const standingSchema = settingsSchema
  .extend({ score: count, opponent: count, turnTotal: count })
  .refine(({ score, opponent, goal }) => Math.max(score, opponent) < goal, 'Both scores must be below the goal.');
export type Standing = z.infer<typeof standingSchema>;
