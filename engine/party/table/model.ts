// What a battle has besides, when a game master runs it at the table.
import { z } from 'zod';
import { readName } from '../../core/text.ts';
import { kindSchema, monsterSchema } from '../monsters/model.ts';
import { LIMITS } from '../tables.ts';

const MOST_PIECES = LIMITS.party + LIMITS.enemies;
const count = z.int().min(0);

/** Anyone in the battle: a character's place in the party, or `LIMITS.party` plus an enemy's place in the line. */
const pieceSchema = count.max(MOST_PIECES - 1);
const isDistinct = (pieces: number[]): boolean => new Set(pieces).size === pieces.length;
const pieces = z.array(pieceSchema).max(MOST_PIECES).refine(isDistinct);

const conditionName = z.string().refine((typed) => {
  const name = readName(typed);
  return name.ok && name.value === typed;
});
/** How many of its bearer's turns it lasts; null until it is taken off. */
const turns = z.int().min(1).max(LIMITS.number).nullable();

const concessionSchema = z.enum(['enemies-surrender', 'enemies-flee', 'party-surrenders', 'party-flees']);
export type Concession = z.infer<typeof concessionSchema>;

export const tableSchema = z.object({
  order: pieces,
  /** Those who have had their turn this round. The first of the rest who is standing acts. */
  done: pieces,
  /** The attacks made so far in this turn. */
  strikes: count,
  conditions: z.array(z.object({ piece: pieceSchema, name: conditionName, turns })).max(LIMITS.conditions),
  concession: concessionSchema.nullable(),
});
export type Table = z.infer<typeof tableSchema>;

export const tableActionSchema = z.discriminatedUnion('type', [
  /** Wounds or heals. */
  z.object({ type: z.literal('adjust'), pieces: pieces.min(1), by: z.int().refine((by) => by !== 0) }),
  z.object({ type: z.literal('end-turn') }),
  z.object({ type: z.literal('reorder'), order: pieces }),
  z.object({ type: z.literal('tag'), pieces: pieces.min(1), name: conditionName, turns }),
  z.object({ type: z.literal('untag'), piece: pieceSchema, name: conditionName }),
  z.object({ type: z.literal('reinforce'), kind: kindSchema, monster: monsterSchema, count: count.min(1) }),
  z.object({ type: z.literal('concede'), concession: concessionSchema }),
  /** Brings a battle that an earlier release ran by hand to the table. */
  z.object({ type: z.literal('to-table') }),
]);

const fighter = { side: z.enum(['hero', 'foe']), place: count, name: z.string() };

export const tableEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('adjust'), by: z.int(), fighters: z.array(z.object({ ...fighter, hp: count })) }),
  z.object({
    type: z.literal('table-dice'),
    rolls: z.array(z.object({ dice: z.string(), total: count, isReal: z.boolean() })),
  }),
  z.object({ type: z.literal('reorder') }),
  z.object({ type: z.literal('tag'), names: z.array(z.string()), condition: z.string(), turns }),
  z.object({ type: z.literal('untag'), name: z.string(), condition: z.string() }),
  z.object({ type: z.literal('reinforce'), description: z.string() }),
  z.object({ type: z.literal('concede'), concession: concessionSchema }),
]);
export type TableEvent = z.infer<typeof tableEventSchema>;
