import { z } from 'zod';
import { wholeNumber } from '../../core/text.ts';
import { characterSchema, combatantSchema } from '../character.ts';
import { ENEMY_KINDS, LIMITS, POTION_KINDS } from '../tables.ts';

const count = z.int().min(0);
const kind = z.enum(ENEMY_KINDS);
export const heroIndex = count.max(LIMITS.party - 1);
const foeIndex = count.max(LIMITS.enemies - 1);
export const potionSchema = z.enum(POTION_KINDS);
const fitsEncounter = (groups: { count: number }[]): boolean =>
  groups.reduce((sum, group) => sum + group.count, 0) <= LIMITS.enemies;
const tooMany = 'An encounter has at most 1,000 enemies.';

export const encounterSchema = z
  .array(z.object({ kind, count: wholeNumber(1, LIMITS.enemies) }))
  .min(1, 'Add at least one enemy.')
  .refine(fitsEncounter, tooMany);
export type Encounter = z.infer<typeof encounterSchema>;

export const partySchema = z.object({
  /** Roster ids, in the order of `party`. */
  members: z.array(z.string()),
  party: z.array(characterSchema).min(1, 'Pick at least one character.').max(LIMITS.party),
});
export type PartyOptions = z.infer<typeof partySchema>;

export const optionsSchema = partySchema.extend({
  enemies: encounterSchema,
  mode: z.enum(['automatic', 'command']).default('automatic'),
});
export type BattleOptions = z.infer<typeof optionsSchema>;

/** Neighbours of one kind and health. A line of 1,000 is a few runs, which keeps every saved step small. */
const runSchema = z.object({ kind, hp: count.max(LIMITS.number), count: count.min(1) });
export const lineSchema = z.array(runSchema).min(1).refine(fitsEncounter, tooMany);
export type FoeRun = z.infer<typeof runSchema>;

const heroSchema = z.object({
  start: combatantSchema,
  now: combatantSchema,
  hits: count,
  damage: count,
  earned: count,
  potions: z.record(potionSchema, count.max(LIMITS.number)),
  potionsUsed: count,
  potionsFound: count,
});
export type Hero = z.infer<typeof heroSchema>;

export const stateSchema = z
  .object({
    /** An expedition's battles are commanded too, but nobody recovers or searches after them. */
    mode: z.enum(['automatic', 'command', 'expedition']),
    /** Rounds begun. */
    round: count,
    /** The character who awaits an order; null between rounds. */
    turn: heroIndex.nullable(),
    /** Those who were down when the enemies had struck. A potion can wake them, but they sit this round out. */
    sittingOut: z.array(heroIndex).max(LIMITS.party),
    fled: z.boolean(),
    heroes: z.array(heroSchema).min(1).max(LIMITS.party),
    foes: lineSchema,
  })
  .refine(({ turn, heroes }) => turn === null || heroes[turn]?.now.hp > 0, 'The turn is not a standing character’s.');
export type BattleState = z.infer<typeof stateSchema>;

export const actionSchema = z.discriminatedUnion('type', [
  /** Plays a round, or what is left of one, automatically. */
  z.object({ type: z.literal('round') }),
  /** Opens a commanded round with the enemies' attacks. */
  z.object({ type: z.literal('foes') }),
  z.object({ type: z.literal('attack'), foe: foeIndex }),
  z.object({ type: z.literal('potion'), potion: potionSchema, user: heroIndex, target: heroIndex }),
  z.object({ type: z.literal('flee') }),
]);
export type BattleAction = z.infer<typeof actionSchema>;
export type PotionAction = Extract<BattleAction, { type: 'potion' }>;

const hero = { hero: heroIndex, heroName: z.string() };
const foe = { foe: foeIndex, foeName: z.string() };
/** Damage is 0 for a miss; `hp` is what the target has left. */
const blow = { damage: count, hp: count };

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('round'), round: count }),
  z.object({ type: z.literal('foe-attack'), ...foe, ...hero, ...blow }),
  z.object({ type: z.literal('volley'), ...hero, ...blow, attacks: count, hits: count }),
  z.object({ type: z.literal('hero-attack'), ...hero, ...foe, ...blow, experience: count }),
  z.object({ type: z.literal('level-up'), hero: heroIndex, now: combatantSchema, nextLevelAt: count.nullable() }),
  z.object({
    type: z.literal('potion'),
    ...hero,
    potion: potionSchema,
    user: heroIndex,
    userName: z.string(),
    healed: count,
    hp: count,
  }),
  z.object({ type: z.literal('flight'), ...hero, escaped: z.boolean() }),
  z.object({ type: z.literal('loot'), ...hero, potion: potionSchema }),
  z.object({ type: z.literal('end'), victory: z.boolean(), recovers: z.boolean() }),
]);
export type BattleEvent = z.infer<typeof eventSchema>;
