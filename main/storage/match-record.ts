// What a match holds, and the shapes that its stored parts must have.
import { z, type ZodType } from 'zod';
import type { Migration } from '../../engine/core/game.ts';
import type { Step } from '../../engine/core/match.ts';
import { GAME_IDS, gameOf, type GameId } from '../../engine/games.ts';
import type { Origin } from '../../preload/calls/matches.ts';

export const MATCH_FORMAT = 2;
export const ORIGINS = ['played', 'practice', 'imported'] as const satisfies Origin[];

export interface MatchHeader {
  format: number;
  game: GameId;
  rules: number;
  origin: Origin;
  seed: number;
  options: unknown;
  /** The players' ids, by seat, in a match that counts. */
  personIds?: (string | null)[];
}

export interface SavedStep extends Step {
  at: number;
  /** Advice has been shown by now. */
  coached: boolean;
  /** It was played under earlier rules, which today's would not repeat. */
  earlierRules?: true;
}

export interface MatchRecord {
  header: MatchHeader;
  steps: SavedStep[];
}

export interface MatchEnds {
  header: MatchHeader;
  last: SavedStep;
}

export const headerSchema = z.object({
  format: z.int().min(1),
  game: z.enum(GAME_IDS),
  rules: z.int().min(1),
  origin: z.enum(ORIGINS),
  seed: z.int(),
  options: z.unknown(),
  personIds: z.array(z.string().nullable()).optional(),
});

const stepSchemas = new WeakMap<object, ZodType<SavedStep>>();

export function stepSchema(game: GameId): ZodType<SavedStep> {
  const { schemas } = gameOf(game);
  const { action, event, state } = schemas;
  const face = z.string().regex(/^[1-9]\d{0,6}$/);
  const schema =
    stepSchemas.get(schemas) ??
    z.object({
      revision: z.int().min(0),
      at: z
        .int()
        .min(0)
        .max(36 ** 9 - 1),
      coached: z.boolean(),
      action: action.nullable(),
      events: z.array(event),
      state,
      dice: z
        .array(z.int())
        .length(4)
        .refine((words) => words.some((word) => word !== 0)),
      rolls: z.record(face, z.record(face, z.int().min(1))),
      gaveUp: z.int().min(0).optional(),
      left: z.int().min(0).optional(),
      earlierRules: z.literal(true).optional(),
    });
  stepSchemas.set(schemas, schema);
  return schema;
}

export function migrateStep(step: SavedStep, migration: Migration): SavedStep {
  const { state, action, event, changesPlay } = migration;
  return {
    ...step,
    state: state ? state(step.state) : step.state,
    action: action && step.action !== null ? action(step.action) : step.action,
    events: event ? step.events.map((older) => event(older)) : step.events,
    ...(changesPlay && { earlierRules: true }),
  };
}
