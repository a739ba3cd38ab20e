import { z } from 'zod';
import { EFFECTS, idsOf, LASTING_KINDS } from '../content/effects.ts';
import { ENEMY_IDS } from '../content/enemies.ts';
import { RIDERS } from '../content/moves.ts';
import { MOST_ENEMIES, PARTY_SIZE } from '../content/numbers.ts';
import { TRAIT_IDS } from '../content/traits.ts';

export const count = z.int().min(0).max(1_000_000);
export const enemyId = z.enum(ENEMY_IDS);
export const heroIndex = count.max(PARTY_SIZE - 1);
/** The heroes come first, and then the enemies. */
export const unitIndex = count.max(PARTY_SIZE + MOST_ENEMIES - 1);
export const face = z.int().min(1).max(6);
const MOST_DICE = 24;
export const dieIndex = count.max(MOST_DICE - 1);
/** A die that has been placed or stolen leaves a 0, so that the rest keep their places. */
export const traySchema = z.array(count.max(6)).max(MOST_DICE);

/** In place of a unit's index. */
export const NOBODY = -1;
export const EVERYONE = -2;
/** The bit of `used` that stands for the hero's turn. A quick ability has the bit of its own slot. */
export const TURN = 1;

const intentSchema = z.object({
  name: z.string(),
  times: count.min(1).max(10),
  effect: z.enum(idsOf(RIDERS)).nullable(),
  amount: count,
  summons: enemyId.nullable(),
  breaksAt: count,
});
export type Intent = z.infer<typeof intentSchema>;

/** A count for each key. One that a save lacks is 0, so a new effect or trait needs no migration. */
function counts<Key extends string>(keys: Key[]): Record<Key, z.ZodDefault<typeof count>> {
  return Object.fromEntries(keys.map((key) => [key, count.default(0)])) as ReturnType<typeof counts<Key>>;
}

const traitsSchema = z.object(counts(TRAIT_IDS));
export type Traits = z.infer<typeof traitsSchema>;

/** Heroes and enemies have one shape, which keeps the search fast. `traits` and `intent` are never changed in place. */
const unitSchema = z.object({
  /** Null for a hero. */
  kind: enemyId.nullable(),
  hp: count,
  max: count.min(1),
  ...counts(LASTING_KINDS),
  used: count,
  /** The damage that a hero has dealt in this fight, or that an enemy has taken in this round. */
  tally: count,
  traits: traitsSchema,
  /** Null once it has been called off. */
  intent: intentSchema.nullable(),
  target: z
    .int()
    .min(EVERYONE)
    .max(PARTY_SIZE - 1),
  /** Of each blow of the intent, before frost. */
  damage: count,
  phase: count,
  /** How many moves of this phase it has shown. */
  moves: count,
  /** How many more times it will rise. */
  lives: count,
  /** The face of the die that it has stolen. */
  held: count.max(6),
  /** How many dice of their own a hero has yet to place in this fight. */
  own: count.max(1),
});
export type Unit = z.infer<typeof unitSchema>;

export const fightSchema = z.object({
  round: count,
  units: z
    .array(unitSchema)
    .min(PARTY_SIZE + 1)
    .max(PARTY_SIZE + MOST_ENEMIES)
    .refine((units) => units.every(({ kind }, index) => (kind === null) === index < PARTY_SIZE), 'Heroes come first.'),
  dice: traySchema,
  /** The heroes whose own dice these are: the first of the tray, in order. It is never changed in place. */
  owners: z.array(heroIndex).max(PARTY_SIZE),
  rerolls: count,
  potions: count,
  /** Only one potion is drunk in a round. */
  drank: z.boolean(),
  /** The last enemy has run away. */
  fled: z.boolean(),
  /** The most damage that one placing has dealt. */
  hardest: count,
});
export type Fight = z.infer<typeof fightSchema>;

/** `slot` 0 is Strike. `target` is the hero's own index for an ability that needs none. */
export const placingSchema = z.object({
  type: z.literal('place'),
  die: dieIndex,
  hero: heroIndex,
  slot: count.max(5),
  target: unitIndex,
});
export type Placing = z.infer<typeof placingSchema>;

/** What can be undone. */
export const heroActionSchema = z.discriminatedUnion('type', [
  placingSchema,
  z.object({ type: z.literal('potion'), hero: heroIndex }),
]);
export type HeroAction = z.infer<typeof heroActionSchema>;

export const roundActionSchema = z.discriminatedUnion('type', [
  heroActionSchema,
  z.object({ type: z.literal('reroll'), dice: z.array(dieIndex).min(1).max(MOST_DICE) }),
  z.object({ type: z.literal('end') }),
]);
export type RoundAction = z.infer<typeof roundActionSchema>;

/** What can befall a unit, besides the effects themselves. */
const CONSEQUENCES = [
  'blocked',
  'dodged',
  'sickened',
  'holds',
  'fall',
  'flee',
  'rise',
  'summon',
  'broken',
  'anger',
  'steal',
  'hex',
  'dull',
  'pilfer',
] as const;
export type Consequence = (typeof CONSEQUENCES)[number];

/** Something that happened to one unit, with its health and guard afterwards. */
export const changeSchema = z.object({
  kind: z.enum([...idsOf(EFFECTS), ...CONSEQUENCES]),
  unit: unitIndex,
  name: z.string(),
  amount: count,
  hp: count,
  guard: count,
});
export type Change = z.infer<typeof changeSchema>;
