// A run through the League, as it is saved. Species, moves and gifts are plain names, so new content needs no migration.
import { z } from 'zod';
import { MAX_MOVES, MAX_TEAM_SIZE } from '../pokemon/teams/team.ts';

export const STARTERS = ['Bulbasaur', 'Charmander', 'Squirtle'] as const;
export const MODES = ['story', 'ironman'] as const;

const word = z.string().max(80);
const place = z.int().min(0).max(99);
const moves = z.array(word).min(1).max(MAX_MOVES);

/** Places in the box, the lead first. */
export const partySchema = z.array(place).min(1).max(MAX_TEAM_SIZE);

const recruitSchema = z.strictObject({
  /** As it joined, or as a stone or a trade left it. Its level evolves it from there. */
  species: word,
  /** The machines spent on it. */
  taught: z.array(word),
  /** Null while its moves are chosen for the player. */
  moves: moves.nullable(),
});

export const runSchema = z.strictObject({
  /** It decides the offers, and never reaches a screen. */
  seed: z.int(),
  mode: z.enum(MODES),
  starter: z.enum(STARTERS),
  /** The battles won, which is the index of the next. */
  stop: place,
  /** After a win comes `won`, then `recruit`, sometimes `gift`, and `ready` for the next battle or else `over`. */
  phase: z.enum(['ready', 'won', 'recruit', 'gift', 'over']),
  /** The species or gifts to choose from, in those two phases. */
  offers: z.array(word),
  box: z.array(recruitSchema).min(1),
  /** The one that fought last. */
  party: partySchema,
  /** How often each battle has been fought. */
  tries: z.array(z.int().min(0)),
  /** The Pokédex numbers of all that it has had. */
  had: z.array(z.int()),
});

export const runActionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('travel') }),
  z.strictObject({ type: z.literal('recruit'), offer: place }),
  z.strictObject({ type: z.literal('gift'), offer: place, to: place }),
  /** Null hands the choice back. */
  z.strictObject({ type: z.literal('moves'), of: place, moves: moves.nullable() }),
]);

export type Starter = (typeof STARTERS)[number];
export type Mode = (typeof MODES)[number];
export type Recruit = z.infer<typeof recruitSchema>;
export type Run = z.infer<typeof runSchema>;
export type RunAction = z.infer<typeof runActionSchema>;
