import { z } from 'zod';
import { wholeNumber } from '../../core/text.ts';
import { characterSchema, combatantSchema } from '../character.ts';
import { ENEMY_KINDS, LIMITS } from '../tables.ts';

const count = z.int().min(0);
const kind = z.enum(ENEMY_KINDS);
const heroIndex = count.max(LIMITS.party - 1);
const fitsEncounter = (groups: { count: number }[]): boolean =>
  groups.reduce((sum, group) => sum + group.count, 0) <= LIMITS.enemies;
const tooMany = 'An encounter has at most 1,000 enemies.';

export const encounterSchema = z
  .array(z.object({ kind, count: wholeNumber(1, LIMITS.enemies) }))
  .min(1, 'Add at least one enemy.')
  .refine(fitsEncounter, tooMany);
export type Encounter = z.infer<typeof encounterSchema>;

export const optionsSchema = z.object({
  /** Roster ids, in the order of `party`. */
  members: z.array(z.string()),
  party: z.array(characterSchema).min(1, 'Pick at least one character.').max(LIMITS.party),
  enemies: encounterSchema,
});
export type BattleOptions = z.infer<typeof optionsSchema>;

/** Neighbours of one kind and health. A line of 1,000 is a few runs, which keeps every saved step small. */
const runSchema = z.object({ kind, hp: count, count: count.min(1) });
export type FoeRun = z.infer<typeof runSchema>;

const heroSchema = z.object({
  start: combatantSchema,
  now: combatantSchema,
  hits: count,
  damage: count,
  earned: count,
});
export type Hero = z.infer<typeof heroSchema>;

export const stateSchema = z.object({
  /** Rounds played. */
  round: count,
  heroes: z.array(heroSchema).min(1).max(LIMITS.party),
  foes: z.array(runSchema).min(1).refine(fitsEncounter, tooMany),
});
export type BattleState = z.infer<typeof stateSchema>;

export const actionSchema = z.object({ type: z.literal('round') });
export type BattleAction = z.infer<typeof actionSchema>;

const hero = { hero: heroIndex, heroName: z.string() };
const foe = { foe: count, foeName: z.string() };
/** Damage is 0 for a miss; `hp` is what the target has left. */
const blow = { damage: count, hp: count };

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('round'), round: count }),
  z.object({ type: z.literal('foe-attack'), ...foe, ...hero, ...blow }),
  z.object({ type: z.literal('volley'), ...hero, ...blow, attacks: count, hits: count }),
  z.object({ type: z.literal('hero-attack'), ...hero, ...foe, ...blow, experience: count }),
  z.object({ type: z.literal('level-up'), hero: heroIndex, now: combatantSchema, nextLevelAt: count.nullable() }),
  z.object({ type: z.literal('end'), victory: z.boolean() }),
]);
export type BattleEvent = z.infer<typeof eventSchema>;
