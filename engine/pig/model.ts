import { z } from 'zod';
import { unnamedPerson } from '../core/seats.ts';
import { playerName, tidy, wholeNumber } from '../core/text.ts';
import { askForWholeNumber } from '../core/words.ts';

const LIMITS = { dice: 6, seats: 6, lowestGoal: 10, highestGoal: 200 };
const CHARACTERS = { easy: 'Trotter', normal: 'Truffle', perfect: 'Hamlet' };

const count = z.int().min(0);
const side = count.max(LIMITS.seats - 1);
const perSeat = <T extends z.ZodType>(schema: T): z.ZodArray<T> =>
  z.array(schema).min(2, 'Pig needs two players.').max(LIMITS.seats, `Pig has at most ${LIMITS.seats} seats.`);

const player = z.enum(['person', 'easy', 'normal', 'perfect']);
export type PigPlayer = z.infer<typeof player>;
export const playersSchema = perSeat(player);

/** What each seat is called if it is given no name. Each computer level is a character, and a second of them gets a number. */
export function defaultNames(players: PigPlayer[]): string[] {
  return players.map((player, seat) => {
    if (player === 'person') return unnamedPerson(players, seat);
    const earlier = players.slice(0, seat).filter((other) => other === player).length;
    return earlier === 0 ? CHARACTERS[player] : `${CHARACTERS[player]} ${earlier + 1}`;
  });
}

/** The score that a seat starts with. */
const headStart = wholeNumber(0, LIMITS.highestGoal - 1).optional();
const seat = z.object({ name: playerName('Player'), player, headStart });

export const settingsSchema = z.object({
  dice: wholeNumber(1, LIMITS.dice),
  goal: wholeNumber(LIMITS.lowestGoal, LIMITS.highestGoal),
});
export type PigSettings = z.infer<typeof settingsSchema>;

export const optionsSchema = settingsSchema
  .extend({
    players: perSeat(z.object({ name: z.string(), player, headStart }))
      .transform((seats): z.input<typeof seat>[] => {
        const defaults = defaultNames(seats.map(({ player }) => player));
        return seats.map(({ name, player, headStart }, index) => ({
          name: tidy(name) === '' ? defaults[index] : name,
          player,
          ...(headStart ? { headStart } : {}),
        }));
      })
      .pipe(z.array(seat)),
  })
  .superRefine(({ players, goal }, context) => {
    for (const [index, { headStart = 0 }] of players.entries()) {
      const path = ['players', index, 'headStart'];
      if (headStart > 0 && headStart >= goal)
        context.addIssue({ code: 'custom', path, message: askForWholeNumber(0, goal - 1) });
    }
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

export const eventSchema = z.union([
  moveSchema,
  z.object({ type: z.literal('round'), round: count }),
  z.object({ type: z.literal('leave'), ...by }),
]);
export type PigEvent = z.infer<typeof eventSchema>;

export const stateSchema = settingsSchema
  .extend({
    players: perSeat(seat.extend({ hasLeft: z.literal(true).optional() })),
    round: count.min(1),
    mover: side,
    scores: z.array(count),
    turnTotal: count,
    /** Kept so that any position can show the dice on the table. */
    last: moveSchema.nullable(),
  })
  .refine(({ players, scores }) => scores.length === players.length, 'Each seat has one score.')
  .refine(({ players, mover }) => mover < players.length && !players[mover].hasLeft, 'The mover is not at the table.')
  .refine(({ scores, goal }) => scores.filter((score) => score >= goal).length < 2, 'Only one can reach the goal.');
export type PigState = z.infer<typeof stateSchema>;

/** A position as its mover sees it. */
export const standingSchema = settingsSchema
  .extend({
    score: count,
    opponents: z
      .array(count)
      .min(1)
      .max(LIMITS.seats - 1),
    turnTotal: count,
  })
  .refine(({ score, opponents, goal }) => Math.max(score, ...opponents) < goal, 'Every score must be below the goal.');
export type Standing = z.infer<typeof standingSchema>;
