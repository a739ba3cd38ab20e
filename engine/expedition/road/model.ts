import { z } from 'zod';
import { CLASSES, RACES, STATS } from '../../party/tables.ts';
import { ABILITY_IDS } from '../content/abilities.ts';
import { EVENT_IDS } from '../content/events.ts';
import { MOST_ENEMIES, PARTY_SIZE, SUPPLIES } from '../content/numbers.ts';
import { RELIC_IDS } from '../content/relics.ts';
import { count, enemyId, face, heroIndex } from '../fight/model.ts';

export const abilityId = z.enum(ABILITY_IDS);
const skillId = z.enum(['strike', ...ABILITY_IDS]);
/** Which of the two ways of training an ability. */
export const way = z.literal([0, 1]);
export type WayIndex = z.infer<typeof way>;
const relicId = z.enum(RELIC_IDS);
export const lane = count.max(2);

const heroSchema = z.object({
  name: z.string().min(1),
  race: z.enum(RACES),
  class: z.enum(CLASSES),
  hired: z.boolean(),
  stats: z.record(z.enum(STATS), count),
  attackDie: count,
  missChance: count.max(80),
  hp: count,
  max: count.min(1),
  abilities: z.array(abilityId).max(5),
  ways: z.partialRecord(skillId, way),
  mastery: count,
  ownDie: z.boolean(),
  /** In all the fights that are over. */
  dealt: count,
});
export type Hero = z.infer<typeof heroSchema>;

export const partySchema = z.object({
  heroes: z.array(heroSchema).length(PARTY_SIZE),
  relics: z.array(relicId).max(RELIC_IDS.length),
  pack: z.record(z.enum(SUPPLIES), count),
});
export type Party = z.infer<typeof partySchema>;

export const FIGHT_KINDS = ['fight', 'elite', 'boss'] as const;
export type FightKind = (typeof FIGHT_KINDS)[number];

export const stopSchema = z.object({
  kind: z.enum([...FIGHT_KINDS, 'camp', 'trader', 'event']),
  enemies: z.array(enemyId).max(MOST_ENEMIES),
  /** The lanes of the next row that it leads to. */
  next: z.array(lane),
});
export type Stop = z.infer<typeof stopSchema>;

/** A negative amount is a cost. `rest` heals a share of each hero's maximum health. */
const gainSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum([...SUPPLIES, 'health', 'vigour']), amount: z.int().min(-1000).max(1000) }),
  z.object({ kind: z.literal('rest'), share: z.number().min(0).max(1) }),
  z.object({ kind: z.literal('relic'), relic: relicId }),
  z.object({ kind: z.literal('learn'), hero: heroIndex, ability: abilityId }),
  /** `way` is settled as it is taken. */
  z.object({ kind: z.literal('train'), hero: heroIndex, skill: skillId, way: way.optional() }),
  z.object({ kind: z.literal('master'), hero: heroIndex }),
  z.object({ kind: z.literal('ownDie'), hero: heroIndex }),
  /** Other spoils take the place of these. */
  z.object({ kind: z.literal('search') }),
]);
export type Gain = z.infer<typeof gainSchema>;
export type Upgrade = Extract<Gain, { kind: 'relic' | 'learn' | 'train' | 'master' | 'ownDie' }>;

export const offerSchema = z.object({
  /** Empty where the upgrade's own name says it all. */
  label: z.string(),
  gains: z.array(gainSchema),
  gamble: z.object({ needs: face, losses: z.array(gainSchema) }).optional(),
});
export type Offer = z.infer<typeof offerSchema>;

export const placeSchema = z.enum(['boon', 'spoils', 'camp', 'trader', ...EVENT_IDS]);
export type Place = z.infer<typeof placeSchema>;
