import { z } from 'zod';
import { defaultName } from '../core/seats.ts';
import { bothSides, SIDES, type Pair } from '../core/sides.ts';
import { playerName } from '../core/text.ts';
import { pairOf } from '../core/validate.ts';
import { MAX_STAGE } from './damage.ts';
import { isSpecies, speciesNamed } from './dex.ts';
import { afterAllEffects, NO_STAGES, type Stages } from './stages.ts';

export const TURN_LIMIT = 500;

const side = z.literal([0, 1]);
const label = z.string().max(40);
const hp = z.int().min(0).max(999);
const stage = z.int().min(-MAX_STAGE).max(MAX_STAGE);
const player = z.enum(['person', 'easy', 'perfect']);

export const speciesSchema = z.string().refine(isSpecies, 'Choose one of the 151 Kanto Pokémon.');
export const matchupSchema = pairOf(speciesSchema);
/** The name of the person who plays a side, if they gave one. */
const person = playerName(defaultName()).optional();
/** Less than full health gives the other side a head start. */
const startingHealth = hp.min(1, 'A Pokémon starts with at least 1 HP.');
const canHave = (species: string, health = 1): boolean =>
  !isSpecies(species) || health <= speciesNamed(species).stats.hp;
const TOO_HEALTHY = 'A Pokémon cannot start with more than its full health.';

export const optionsSchema = z.strictObject({
  players: pairOf(
    z
      .strictObject({ species: speciesSchema, player, person, hp: startingHealth.optional() })
      .refine((seat) => canHave(seat.species, seat.hp), TOO_HEALTHY),
  ),
});

/** A battle that is about to begin. */
export const openingSchema = z
  .strictObject({ species: matchupSchema, hp: pairOf(startingHealth).optional() })
  .refine((opening) => SIDES.every((at) => canHave(opening.species[at], opening.hp?.[at])), TOO_HEALTHY);

/** Whether the two species' health and moves could have led here. */
function isPossible(state: { species: Pair<string>; hp: Pair<number>; stages: Pair<Stages> }): boolean {
  if (!state.species.every(isSpecies)) return false;
  const species = bothSides((at) => speciesNamed(state.species[at]));
  const extremes = bothSides((user) => afterAllEffects(species, [NO_STAGES, NO_STAGES], user));
  return SIDES.every(
    (at) =>
      state.hp[at] <= species[at].stats.hp &&
      (['atk', 'def', 'spe'] as const).every((stat) => {
        const reached = state.stages[at][stat];
        const limits = extremes.map((stages) => stages[at][stat]);
        return reached >= Math.min(0, ...limits) && reached <= Math.max(0, ...limits);
      }),
  );
}

export const stateSchema = z
  .strictObject({
    species: matchupSchema,
    players: pairOf(player),
    /** Left out if nobody gave a name. */
    people: pairOf(z.string().nullable()).optional(),
    hasHeadStart: z.literal(true).optional(),
    hp: pairOf(hp),
    stages: pairOf(z.strictObject({ atk: stage, def: stage, spe: stage })),
    mover: side,
    /** Moves made so far, by both sides. */
    turns: z.int().min(0).max(TURN_LIMIT),
  })
  .refine(isPossible, 'These two Pokémon cannot reach this position.');

export const actionSchema = z.strictObject({ move: label });

/** The Pokémon that an event happens to. */
const subject = { side, name: label };

export const eventSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('begin'), ...subject, foe: label }),
  z.strictObject({ type: z.literal('move'), ...subject, move: label, isAttack: z.boolean() }),
  z.strictObject({
    type: z.literal('hit'),
    ...subject,
    moveType: label,
    effectiveness: z.number().min(0).max(4),
    damage: hp,
    hp,
  }),
  z.strictObject({
    type: z.literal('stage'),
    ...subject,
    stat: z.enum(['atk', 'def', 'spe']),
    isUp: z.boolean(),
    changed: z.boolean(),
    stage,
  }),
  z.strictObject({ type: z.literal('nothing'), ...subject }),
  z.strictObject({ type: z.literal('faint'), ...subject }),
  z.strictObject({ type: z.literal('draw'), reason: z.enum(['stalemate', 'turn-limit']) }),
]);

export type Player = z.infer<typeof player>;
export type BattleOptions = z.infer<typeof optionsSchema>;
export type Opening = z.infer<typeof openingSchema>;
export type BattleState = z.infer<typeof stateSchema>;
export type BattleAction = z.infer<typeof actionSchema>;
export type BattleEvent = z.infer<typeof eventSchema>;
export type DrawReason = Extract<BattleEvent, { type: 'draw' }>['reason'];
