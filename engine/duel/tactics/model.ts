import { z } from 'zod';
import { defaultName } from '../../core/seats.ts';
import { playerName, wholeNumber } from '../../core/text.ts';
import { pairOf } from '../../core/validate.ts';
import { combatantSchema } from '../../party/character.ts';
import { ATTACK_DIE, face, fighterSchema as classicFighterSchema, INITIATIVE_DIE, MAX_DIE } from '../model.ts';
import { STANCES } from './stances.ts';

export const MAX_HP = 60;
export const USUAL_FIGHTER = { hp: 14, hit: 12, die: 6 };
/** How many of a player's latest rounds Reader goes by, and so how many a match keeps. */
export const ROUNDS_REMEMBERED = 120;

export const fighterSchema = classicFighterSchema.extend({ hp: wholeNumber(1, MAX_HP) });

const stance = z.enum(STANCES);
const side = z.literal([0, 1]);
const hp = pairOf(
  z
    .int()
    .min(-2 * MAX_DIE)
    .max(MAX_HP),
);
const wins = pairOf(z.int().min(0).max(2));
const d6Each = pairOf(face(INITIATIVE_DIE));
const damageFaces = z.array(face(MAX_DIE)).max(2);

export const OCCASIONS = [
  'opening',
  'any',
  'hurt',
  'landed',
  'behind',
  'ahead',
  ...STANCES.map((last) => `own-${last}` as const),
  ...STANCES.map((last) => `their-${last}` as const),
] as const;
export type Occasion = (typeof OCCASIONS)[number];

/** How often a player could have used a stance on some kind of occasion, and how often they did. */
const habitSchema = z
  .object({ occasion: z.enum(OCCASIONS), stance, open: z.int().min(1), used: z.int().min(0) })
  .refine(({ open, used }) => used <= open && open <= 2 * ROUNDS_REMEMBERED);
export type Habit = z.infer<typeof habitSchema>;

/** A copy of what shows of a character from the roster. */
const characterSchema = combatantSchema.pick({ race: true, class: true }).extend({
  name: playerName('Fighter'),
  look: z.record(z.enum(['face', 'hair', 'skin', 'hairColour', 'clothes']), z.int().min(0)),
});

const seatSchema = (fallback: string): z.ZodType<Seated> =>
  fighterSchema.extend({ name: playerName(fallback), character: characterSchema.nullable().default(null) });
interface Seated extends z.infer<typeof fighterSchema> {
  /** The person's. The computer goes by the name of its level instead. */
  name: string;
  character: z.infer<typeof characterSchema> | null;
}

export const optionsSchema = z.object({
  fighters: z.tuple([seatSchema(defaultName(0)), seatSchema(defaultName(1))]),
  /** Who plays the second fighter. The first is always a person's. */
  opponent: z.enum(['person', 'easy', 'reader', 'perfect']),
  bestOf: z.literal([1, 3]),
  /** What Reader knew of the first player when the match began. */
  memory: z
    .array(habitSchema)
    .max(OCCASIONS.length * STANCES.length)
    .default([]),
});
export type TacticsOptions = z.infer<typeof optionsSchema>;
export type Opponent = TacticsOptions['opponent'];

/** `hp` is what the fighters had when they chose. */
const pastRoundSchema = z.object({ opensDuel: z.boolean(), hp, stances: pairOf(stance) });
export type PastRound = z.infer<typeof pastRoundSchema>;

/** `roll` is null for a sure hit, and `faces` is empty for a miss. */
const throwSchema = z.object({ roll: face(ATTACK_DIE).nullable(), faces: damageFaces });
export type Throw = z.infer<typeof throwSchema>;

/** All that a chance of winning depends on. Nothing secret is in it. */
export const positionSchema = z.object({
  fighters: pairOf(fighterSchema),
  bestOf: optionsSchema.shape.bestOf,
  /** Duels won. */
  wins,
  hp,
  /** The stances of the round before; null in a duel's first round. */
  last: pairOf(stance).nullable(),
});
export type Position = z.infer<typeof positionSchema>;

export const stateSchema = positionSchema.extend({
  ...optionsSchema.shape,
  /** Rounds played, in all the duels of the match. */
  round: z.int().min(0),
  /** The secret choices of the round to come. */
  picks: pairOf(stance.nullable()),
  history: z.array(pastRoundSchema).max(ROUNDS_REMEMBERED),
  /** The last round's dice, so that any position can show them. */
  dice: z.object({ initiative: d6Each.nullable(), throws: pairOf(throwSchema.nullable()) }),
  /** Who took the duel, once one of its fighters has fallen. It stays null if a single duel is drawn. */
  taker: side.nullable(),
});
export type TacticsState = z.infer<typeof stateSchema>;

export const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('pick'), side, stance }),
  z.object({ type: z.literal('next-duel') }),
]);
export type TacticsAction = z.infer<typeof actionSchema>;

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('duel'), duel: z.int().min(1).max(3), hp }),
  z.object({ type: z.literal('reveal'), round: z.int().min(1), stances: pairOf(stance) }),
  z.object({ type: z.literal('initiative'), rolls: d6Each }),
  z.object({ type: z.literal('aim'), side, roll: face(ATTACK_DIE), needs: face(ATTACK_DIE), hits: z.boolean() }),
  z.object({ type: z.literal('blow'), side, stance, faces: damageFaces.min(1), damage: z.int().min(1), hp }),
  z.object({ type: z.literal('roll-off'), rolls: d6Each }),
  z.object({ type: z.literal('duel-over'), taker: side.nullable(), wins, bestOf: optionsSchema.shape.bestOf }),
  z.object({ type: z.literal('noticed'), habits: z.array(habitSchema) }),
]);
export type TacticsEvent = z.infer<typeof eventSchema>;
