import { z } from 'zod';
import { GAME_IDS } from '../../engine/games.ts';
import type { DocumentKind } from '../storage/document.ts';
import { matchIdSchema } from '../storage/match-id.ts';

/** What the standings need of a finished match. */
const resultSchema = z.object({
  id: matchIdSchema,
  game: z.enum(GAME_IDS),
  playedAt: z.int(),
  coached: z.boolean(),
  settings: z.string().optional(),
  seats: z.array(
    z.object({ person: z.string().nullable(), player: z.string(), rating: z.number().optional(), place: z.int() }),
  ),
});
export type MatchResult = z.infer<typeof resultSchema>;

const schema = z.object({
  changes: z.array(z.object({ id: z.string(), at: z.int(), from: z.string(), to: z.string().nullable() })),
  /** Names that came into use outside a match. */
  added: z.array(z.object({ name: z.string(), at: z.int() })),
  /** Of matches that were deleted. */
  kept: z.array(resultSchema),
});
export type SavedPlayers = z.infer<typeof schema>;

export const PLAYERS: DocumentKind<SavedPlayers> = {
  name: 'players',
  title: 'list of players',
  schema,
  empty: { changes: [], added: [], kept: [] },
};
