import { z } from 'zod';
import { defaultName } from '../core/seats.ts';
import { playerName } from '../core/text.ts';
import { characterSchema } from '../party/character.ts';
import { LAST_SEED, PARTY_SIZE } from './content/numbers.ts';
import { REGIONS } from './content/regions.ts';
import { TIERS } from './content/tiers.ts';
import { changeSchema, count, dieIndex, enemyId, face, fightSchema, heroActionSchema } from './fight/model.ts';
import { roundActionSchema, traySchema, unitIndex } from './fight/model.ts';
import { abilityId, FIGHT_KINDS, lane, offerSchema, partySchema, placeSchema, stopSchema, way } from './road/model.ts';

export const tierSchema = z.int().min(1).max(TIERS.length);
export const regionSchema = count.max(REGIONS.length - 1);
const SEED_RULE = `A seed is a whole number from 0 to ${LAST_SEED}.`;
export const dateSchema = z.iso.date();
const featsSchema = z.array(z.string()).max(1000);
export const seedSchema = z.int(SEED_RULE).min(0, SEED_RULE).max(LAST_SEED, SEED_RULE);

/** Who is playing. */
const person = playerName(defaultName(0)).optional();

export const charactersSchema = z
  .array(characterSchema)
  .min(1, 'Choose at least one character.')
  .max(PARTY_SIZE, `An expedition takes at most ${PARTY_SIZE} characters.`);

export const optionsSchema = z.object({
  /** The characters' ids in the roster. */
  members: z.array(z.string()).max(PARTY_SIZE),
  person,
  party: charactersSchema,
  /** The starting abilities of each character; null or missing for the class's first two. */
  abilities: z.array(z.array(abilityId).nullable()).max(PARTY_SIZE),
  tier: tierSchema,
  /** Null for a new road. */
  seed: seedSchema.nullable(),
  /** Those earned before setting out, which say what is unlocked. */
  feats: featsSchema.optional(),
  /** The seed from which the party was dealt, if it is not the player's own. */
  dealt: seedSchema.optional(),
  /** The date whose daily road this is. */
  daily: dateSchema.optional(),
});
export type ExpeditionOptions = z.infer<typeof optionsSchema>;

const fightSceneSchema = z.object({
  type: z.literal('fight'),
  fight: fightSchema,
  /** The fight as of the last roll, and what has been played since. Undoing plays all but the last again. */
  rolled: fightSchema,
  plays: z.array(heroActionSchema),
  /** The expert has been asked to finish this fight. */
  delegated: z.boolean(),
});
export type FightScene = z.infer<typeof fightSceneSchema>;

const fightRecordSchema = z.object({
  kind: z.enum(FIGHT_KINDS),
  region: regionSchema,
  enemies: z.array(enemyId).min(1),
  rounds: count,
  won: z.boolean(),
  /** The party's health when it began and when it ended, and how many heroes then stood. */
  before: count,
  health: count,
  standing: count,
  fled: z.boolean(),
  hardest: count,
  delegated: z.boolean(),
});
export type FightRecord = z.infer<typeof fightRecordSchema>;

export const runSchema = z
  .object({
    /** It settles the maps, events and offers, but not the dice. */
    seed: seedSchema,
    tier: tierSchema,
    person,
    party: partySchema,
    region: regionSchema,
    /** This region's rows, and the lane taken in each so far. */
    map: z.array(z.array(stopSchema).min(1)).min(1),
    path: z.array(lane),
    scene: z.discriminatedUnion('type', [
      z.object({ type: z.literal('map') }),
      fightSceneSchema,
      z.object({ type: z.literal('choice'), place: placeSchema, offers: z.array(offerSchema).min(1) }),
      z.object({ type: z.literal('end'), won: z.boolean() }),
    ]),
    fights: z.array(fightRecordSchema),
    met: z.array(enemyId),
    feats: featsSchema,
    daily: dateSchema.nullable(),
  })
  .refine(({ map, path }) => path.every((taken, row) => map[row]?.[taken]), 'The path leaves the map.')
  .refine(
    ({ scene, path }) => scene.type === 'map' || (scene.type === 'choice' && scene.place === 'boon') || path.length > 0,
    'The party has not reached a stop.',
  );
export type Run = z.infer<typeof runSchema>;

export const actionSchema = z.discriminatedUnion('type', [
  roundActionSchema,
  z.object({ type: z.literal('undo') }),
  z.object({ type: z.literal('delegate') }),
  z.object({ type: z.literal('travel'), lane }),
  z.object({ type: z.literal('choose'), offer: count, way: way.optional() }),
]);
export type ExpeditionAction = z.infer<typeof actionSchema>;
export type Choice = Extract<ExpeditionAction, { type: 'choose' }>;

const changes = z.array(changeSchema);
export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('region'), region: regionSchema }),
  z.object({ type: z.literal('fight'), number: count, enemies: z.array(enemyId) }),
  z.object({ type: z.literal('phase'), cry: z.string() }),
  z.object({ type: z.literal('round'), round: count, dice: traySchema, changes }),
  z.object({ type: z.literal('reroll'), rolled: z.array(dieIndex), dice: traySchema, changes }),
  /** A placing, a potion, or one part of the enemies' turn. `unit` is null where nobody did it. */
  z.object({
    type: z.literal('deed'),
    unit: unitIndex.nullable(),
    who: z.string(),
    name: z.string(),
    face: face.nullable(),
    dice: traySchema,
    changes,
  }),
  z.object({ type: z.literal('undo') }),
  z.object({ type: z.literal('delegate') }),
  z.object({ type: z.literal('victory'), gold: count }),
  z.object({ type: z.literal('rope') }),
  z.object({ type: z.literal('arrive'), place: placeSchema }),
  /** `gains` are as they came out, after any gamble. */
  z.object({ type: z.literal('chosen'), offer: offerSchema, names: z.array(z.string()), roll: face.nullable() }),
  z.object({ type: z.literal('end'), won: z.boolean() }),
]);
export type ExpeditionEvent = z.infer<typeof eventSchema>;
