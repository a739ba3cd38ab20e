import { z } from 'zod';
import type { DocumentKind } from '../storage/document.ts';
import { lookSchema } from '../storage/look.ts';
import { matchIdSchema } from '../storage/match-id.ts';
import { peopleAfter, type NameChange } from './earlier-names.ts';

/** What the standings need of a finished match. */
const resultSchema = z.object({
  id: matchIdSchema,
  game: z.string(),
  playedAt: z.int(),
  coached: z.boolean(),
  settings: z.string().optional(),
  isUnrated: z.boolean().optional(),
  matchup: z.array(z.string()).optional(),
  seats: z.array(
    z.object({
      person: z.string().nullable(),
      /** Missing from what earlier releases played. */
      personId: z.string().optional(),
      player: z.string(),
      rating: z.number().optional(),
      place: z.int(),
    }),
  ),
});
export type MatchResult = z.infer<typeof resultSchema>;

const personSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The latest few, so that a lobby that remembers one can follow. */
  formerNames: z.array(z.string()).optional(),
  look: lookSchema.optional(),
  mergedInto: z.string().optional(),
  isRemoved: z.boolean().optional(),
});
export type Person = z.infer<typeof personSchema>;

const schema = z.object({
  /** In the order in which they came. */
  people: z.array(personSchema),
  /** The ids of those who are playing together. */
  table: z.array(z.string()),
  /** Format 1's changes of name, which still say who played the matches that hold no ids. */
  changes: z.array(z.object({ id: z.string(), at: z.int(), from: z.string(), to: z.string().nullable() })),
  /** Format 1's names that came into use outside a match. */
  added: z.array(z.object({ name: z.string(), at: z.int() })),
  /** Of matches that were deleted. */
  kept: z.array(resultSchema),
});
export type SavedPlayers = z.infer<typeof schema>;

export const PLAYERS: DocumentKind<SavedPlayers> = {
  name: 'players',
  title: 'list of players',
  schema,
  empty: { people: [], table: [], changes: [], added: [], kept: [] },
  migrations: [
    (older) => ({ ...(older as object), table: [], people: peopleAfter((older as { changes: NameChange[] }).changes) }),
  ],
};
