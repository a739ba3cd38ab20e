import { z } from 'zod';
import { playerName, wholeNumber } from '../core/text.ts';
import { pairOf } from '../core/validate.ts';

export const INITIATIVE_DIE = 6;
export const ATTACK_DIE = 20;
const MAX_HP = 500;
export const MAX_DIE = 100;

export const fighterSchema = z.object({
  hp: wholeNumber(1, MAX_HP),
  /** The lowest d20 roll with which this fighter hits. */
  hit: wholeNumber(1, ATTACK_DIE),
  die: wholeNumber(2, MAX_DIE),
});
export type Fighter = z.infer<typeof fighterSchema>;

export const optionsSchema = z.object({
  fighters: z.tuple([
    fighterSchema.extend({ name: playerName('Fighter 1') }),
    fighterSchema.extend({ name: playerName('Fighter 2') }),
  ]),
});
export type DuelOptions = z.infer<typeof optionsSchema>;

export const face = (sides: number): z.ZodInt => z.int().min(1).max(sides);
const hp = z.int().min(-MAX_DIE).max(MAX_HP);
const initiative = pairOf(face(INITIATIVE_DIE));
/** `damage` is null for a miss. */
const strikeSchema = z.object({ roll: face(ATTACK_DIE), damage: face(MAX_DIE).nullable() });
export type Strike = z.infer<typeof strikeSchema>;

export const stateSchema = optionsSchema.extend({
  /** Rounds played. */
  round: z.int().min(0),
  /** What is left; `fighters` keeps what each began with. */
  hp: pairOf(hp),
  /** The last round's dice, so that any position can show them. A fighter who fell first has no strike. */
  dice: z.object({ initiative: initiative.nullable(), strikes: pairOf(strikeSchema.nullable()) }),
});
export type DuelState = z.infer<typeof stateSchema>;

export const actionSchema = z.object({ type: z.literal('round') });
export type DuelAction = z.infer<typeof actionSchema>;

const names = pairOf(z.string());

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('round'), round: z.int().min(1), names, hp: pairOf(hp), initiative }),
  z.object({ type: z.literal('attack'), side: z.literal([0, 1]), names, hp: pairOf(hp), strike: strikeSchema }),
  z.object({ type: z.literal('end'), names, hp: pairOf(hp) }),
]);
export type DuelEvent = z.infer<typeof eventSchema>;
