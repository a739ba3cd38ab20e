import { z } from 'zod';
import * as battle from '../battle/model.ts';
import { knowsAll, monsterSchema } from '../monsters/model.ts';
import { ENEMY_KINDS, ORIGINAL_MONSTERS } from '../monsters/shipped.ts';
import { STATS } from '../tables.ts';
import { LAST_STOP, ROUTE } from './route.ts';

const OFFERS = 3;
const stop = z.int().min(0).max(LAST_STOP);
const count = z.int().min(0);
const hero = { hero: battle.heroIndex, heroName: z.string() };

export const optionsSchema = battle.partySchema.extend({
  monsters: z.record(z.enum(ENEMY_KINDS), monsterSchema).default(ORIGINAL_MONSTERS),
});
export type ExpeditionOptions = z.infer<typeof optionsSchema>;

const rewardSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('rest') }),
  z.object({ kind: z.literal('potions'), potion: battle.potionSchema }),
  z.object({ kind: z.literal('stat'), ...hero, stat: z.enum(STATS) }),
  z.object({ kind: z.literal('vigour'), ...hero }),
]);
export type Reward = z.infer<typeof rewardSchema>;

/** An encounter that has been left behind, with the reward taken after it. */
const entrySchema = z.object({ foes: z.string(), rounds: count, reward: rewardSchema });

export const stateSchema = z
  .object({
    journal: z.array(entrySchema).max(LAST_STOP),
    /** The encounter in hand, or at a camp the one just won. Its heroes carry the totals of the whole expedition. */
    battle: battle.stateSchema,
    camp: z.object({ offers: z.array(rewardSchema).length(OFFERS), next: battle.lineSchema }).nullable(),
  })
  .refine(({ journal, camp }) => !camp || journal.length < ROUTE.length - 1, 'There is no camp after the dragon.')
  .refine(
    ({ battle, camp }) => !camp?.offers.some((offer) => 'hero' in offer && offer.hero >= battle.heroes.length),
    'A reward is for someone who is not in the party.',
  )
  .refine(({ battle, camp }) => knowsAll(battle.monsters, camp?.next ?? []), 'An enemy is of no known kind.');
export type ExpeditionState = z.infer<typeof stateSchema>;

export const actionSchema = z.discriminatedUnion('type', [
  battle.actionSchema,
  z.object({ type: z.literal('reward'), offer: count.max(OFFERS - 1) }),
]);
export type ExpeditionAction = z.infer<typeof actionSchema>;

export const eventSchema = z.discriminatedUnion('type', [
  battle.eventSchema,
  z.object({ type: z.literal('reward'), reward: rewardSchema }),
  z.object({ type: z.literal('encounter'), stop, foes: z.string() }),
]);
export type ExpeditionEvent = z.infer<typeof eventSchema>;
