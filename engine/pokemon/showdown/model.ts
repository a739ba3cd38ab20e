// A battle that was played on Pokémon Showdown, kept as a match. Its steps are read from its log, not played.
import { z } from 'zod';
import { SIDES, type Pair } from '../../core/sides.ts';
import { pairOf } from '../../core/validate.ts';
import { eventSchema as battleEvent, sightingsSchema, trainerSchema } from '../teams/model.ts';
import { situationSchema, type Situation } from '../teams/situation/model.ts';
import { MAX_MOVES, MAX_TEAM_SIZE, membersSchema } from '../teams/team.ts';
import type { TeamView } from '../teams/types.ts';

const word = z.string().max(400);

/** What is known of a team from outside the battle's own lines. All but a `typed` one are whole. */
export const knownSchema = z.strictObject({ source: z.enum(['file', 'saved', 'typed']), members: membersSchema });

export const optionsSchema = z.strictObject({
  /** The lines that say something about the battle. With `known`, they give all the steps again. */
  lines: z.array(z.string()),
  known: pairOf(knownSchema.nullable()),
});

/** `stay` is some move that the log does not name, as when its user was fully paralysed. */
const choiceSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('move'), move: word }),
  z.strictObject({ type: z.literal('switch'), to: z.int().min(0).lt(MAX_TEAM_SIZE) }),
  z.strictObject({ type: z.literal('stay') }),
]);

/** Both sides' choices in a round; null for a side that had none. */
export const actionSchema = pairOf(choiceSchema.nullable());

const endingSchema = z.strictObject({
  winner: z.literal(SIDES).nullable(),
  how: z.enum(['played', 'forfeit', 'timeout', 'unfinished']),
});

/** Whether the Pokémon itself is a guess, and which of its moves are. */
const guessSchema = z.strictObject({ isGuess: z.boolean(), moves: z.array(word).max(MAX_MOVES) });

export const stateSchema = z.strictObject({
  format: word,
  situation: situationSchema,
  /** The board's picture of it, with health as the log gives it. */
  trainers: pairOf(trainerSchema),
  inPercent: pairOf(z.boolean()),
  /** By place. */
  guesses: pairOf(z.array(guessSchema).max(MAX_TEAM_SIZE)),
  /** What each side had shown by now. */
  seen: pairOf(sightingsSchema),
  ending: endingSchema.nullable(),
});

export const eventSchema = z.union([
  battleEvent,
  z.strictObject({ type: z.literal('chat'), name: word, text: word }),
  z.strictObject({ type: z.literal('ending'), ending: endingSchema, turn: z.int() }),
]);

export type Known = z.infer<typeof knownSchema>;
export type LoggedChoice = z.infer<typeof choiceSchema>;
export type Ending = z.infer<typeof endingSchema>;
export type ReplayOptions = z.infer<typeof optionsSchema>;
export type ReplayState = z.infer<typeof stateSchema>;
export type ReplayEvent = z.infer<typeof eventSchema>;

export interface ReplayView extends Required<TeamView> {
  situation: Situation;
}

/** All that is stored of a replay. */
export interface ReplayRecord {
  options: ReplayOptions;
  steps: { action: Pair<LoggedChoice | null> | null; events: ReplayEvent[]; state: ReplayState }[];
}

export interface ReplayTypes {
  options: ReplayOptions;
  state: ReplayState;
  action: Pair<LoggedChoice | null>;
  event: ReplayEvent;
  view: ReplayView;
  queries: object;
  jobs: {
    read(input: { text: string }): ReplayRecord;
    /** After what is known of its teams has changed. */
    readAgain(input: ReplayOptions): ReplayRecord;
  };
}
