import { z } from 'zod';
import { sumBy } from '../../core/numbers.ts';
import { defaultName } from '../../core/seats.ts';
import { playerName, readName, wholeNumber } from '../../core/text.ts';
import { characterSchema, combatantSchema } from '../character.ts';
import { treasureSchema } from '../encounters/model.ts';
import { gameMasterNotes, kindSchema as kind, knowsAll, monstersSchema } from '../monsters/model.ts';
import { ORIGINAL_MONSTERS } from '../monsters/shipped.ts';
import { tableActionSchema, tableEventSchema, tableSchema } from '../table/model.ts';
import { LAST_ROUNDS, LIMITS, POTION_KINDS } from '../tables.ts';

const count = z.int().min(0);
export const heroIndex = count.max(LIMITS.party - 1);
const foeIndex = count.max(LIMITS.enemies - 1);
export const potionSchema = z.enum(POTION_KINDS);
const fitsEncounter = (groups: { count: number }[]): boolean => sumBy(groups, (group) => group.count) <= LIMITS.enemies;
export const UNKNOWN_MONSTER = 'One of these monsters is no longer in the bestiary. Remove it from the line.';
const tooMany = 'An encounter has at most 1,000 enemies.';

export const encounterSchema = z
  .array(z.object({ kind, count: wholeNumber(1, LIMITS.enemies) }))
  .min(1, 'Add at least one enemy.')
  .refine(fitsEncounter, tooMany)
  .refine(
    (groups) => new Set(groups.map((group) => group.kind)).size <= LIMITS.kinds,
    `An encounter has at most ${LIMITS.kinds} kinds of monster.`,
  );
export type Encounter = z.infer<typeof encounterSchema>;

export const partySchema = z.object({
  /** Roster ids, in the order of `party`. */
  members: z.array(z.string()),
  party: z.array(characterSchema).min(1, 'Pick at least one character.').max(LIMITS.party),
  /** The roster noted this battle when it began, which that of version 1 did not. */
  isRemembered: z.literal(true).optional(),
});
export type PartyOptions = z.infer<typeof partySchema>;

/** Null in the battles of version 1, whose three monsters always came to an end. */
const lastRound = z.int().min(1).max(LAST_ROUNDS.automatic).nullable();

const givenName = z.string().refine((typed) => readName(typed).ok);

const namingSchema = z.object({
  /** The names that the game master gave the party and the encounter. */
  partyName: givenName.optional(),
  title: givenName.optional(),
  /** Earlier releases numbered every enemy by its place in the line, and their battles go on doing so. */
  isNumberedByPlace: z.literal(true).optional(),
});

export const optionsSchema = partySchema
  .extend({
    enemies: encounterSchema,
    monsters: monstersSchema.default(ORIGINAL_MONSTERS),
    mode: z.enum(['automatic', 'command', 'table']).default('automatic'),
    ...namingSchema.shape,
    /** The saved encounter's, for the game master. */
    notes: gameMasterNotes.optional(),
    treasure: treasureSchema.optional(),
    /** The evening of a campaign that it belongs to. */
    evening: z.object({ campaign: z.string(), evening: z.string() }).optional(),
    lastRound: lastRound.optional(),
    /** Whose results it counts for. */
    player: playerName(defaultName()).optional(),
  })
  .refine(({ monsters, enemies }) => knowsAll(monsters, enemies), {
    path: ['enemies'],
    error: UNKNOWN_MONSTER,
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

const positionSchema = z.object({
  /** Rounds begun. */
  round: count,
  /** The character who awaits an order; null between rounds and while the enemies strike. */
  turn: heroIndex.nullable(),
  /** The enemy who strikes next. Only real dice leave a round at such a point. */
  foeTurn: foeIndex.nullable(),
  /** Those who were down when the enemies had struck. A potion can wake them, but they sit this round out. */
  sittingOut: z.array(heroIndex).max(LIMITS.party),
  fled: z.boolean(),
});

const heroWas = z.object({ hero: heroIndex, was: heroSchema });
const foesWere = z.array(z.object({ foe: foeIndex, hp: count }));

/** How things stood before a change made by hand. */
const changeSchema = z.object({ position: positionSchema, heroes: z.array(heroWas), foes: foesWere });
export type Change = z.infer<typeof changeSchema>;

const tableChangeSchema = z.object({
  position: positionSchema.pick({ round: true, turn: true, foeTurn: true }),
  table: tableSchema.partial(),
  heroes: z.array(heroWas),
  foes: foesWere,
  foeCount: count,
});
export type TableChange = z.infer<typeof tableChangeSchema>;

export const stateSchema = positionSchema
  .extend({
    /** An old expedition's battles are commanded too, but nobody recovers or searches after them. */
    mode: z.enum(['automatic', 'command', 'table', 'expedition']),
    ...namingSchema.shape,
    heroes: z.array(heroSchema).min(1).max(LIMITS.party),
    foes: lineSchema,
    /** The battle's own copies, which no later change to the bestiary reaches. */
    monsters: monstersSchema,
    lastRound,
    player: z.string().optional(),
    /** Null unless it is run by hand; then, away from the table, the changes that can still be undone, the latest last. */
    byHand: z.array(changeSchema).max(LIMITS.undos).nullable(),
    table: tableSchema.optional(),
    /** What can still be undone at the table, the latest last. It is left out once the ending has been accepted. */
    undos: z.array(tableChangeSchema).max(LIMITS.tableUndos).optional(),
  })
  .refine(({ turn, heroes }) => turn === null || heroes[turn]?.now.hp > 0, 'The turn is not a standing character’s.')
  .refine(
    ({ monsters, foes }) => knowsAll(monsters, foes) && foes.every((run) => run.hp <= monsters[run.kind].hp),
    'An enemy is of no known kind, or has more health than its kind.',
  );
export type BattleState = z.infer<typeof stateSchema>;

const orderSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('attack'), foe: foeIndex }),
  z.object({ type: z.literal('potion'), potion: potionSchema, user: heroIndex, target: heroIndex }),
  z.object({ type: z.literal('flee') }),
]);
export type Order = z.infer<typeof orderSchema>;
export type PotionAction = Extract<Order, { type: 'potion' }>;

/** What anyone can do on their turn. */
const deedSchema = z.discriminatedUnion('type', [
  orderSchema,
  z.object({ type: z.literal('foe-attack'), hero: heroIndex }),
]);
export type Deed = z.infer<typeof deedSchema>;

const health = { side: z.enum(['hero', 'foe']), place: foeIndex, hp: count };

const handActionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('set-hp'), ...health }),
  /** Plays the next turn with the faces of real dice. */
  z.object({ type: z.literal('roll'), deed: deedSchema, faces: z.array(count.min(1)).min(1).max(2) }),
  z.object({ type: z.literal('undo') }),
]);
export type HandAction = z.infer<typeof handActionSchema>;

/** A turn at the table. `amount` is the damage or the healing, and a roll that is null is left to Dicehall. */
const turnSchema = z.object({
  type: z.literal('play'),
  deed: deedSchema,
  toHit: z.int().min(1).max(100).nullable(),
  amount: count.min(1).nullable(),
});
export type TurnAction = z.infer<typeof turnSchema>;

export const actionSchema = z.discriminatedUnion('type', [
  /** Plays a round, or what is left of one, automatically. */
  z.object({ type: z.literal('round') }),
  /** Opens a commanded round with the enemies' attacks. */
  z.object({ type: z.literal('foes') }),
  /** Accepts an ending that was reached by hand. */
  z.object({ type: z.literal('finish') }),
  orderSchema,
  handActionSchema,
  turnSchema,
  tableActionSchema,
]);
export type BattleAction = z.infer<typeof actionSchema>;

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
  z.object({ type: z.literal('draw') }),
  z.object({ type: z.literal('set-hp'), ...health, name: z.string() }),
  z.object({ type: z.literal('real-dice'), dice: z.array(z.object({ face: count, sides: count })) }),
  z.object({
    type: z.literal('undo'),
    round: count,
    heroes: z.array(heroWas.extend({ nextLevelAt: count.nullable() })),
    foes: foesWere,
  }),
  tableEventSchema,
]);
export type BattleEvent = z.infer<typeof eventSchema>;
