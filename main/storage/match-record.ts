// A match on disk is lines of JSON: a header, then one step for each revision.
import { z, type ZodType } from 'zod';
import { rulesVersion } from '../../engine/core/game.ts';
import type { Step } from '../../engine/core/match.ts';
import { GAME_IDS, gameOf, type GameId } from '../../engine/games.ts';
import type { Origin } from '../../preload/calls/matches.ts';
import { parseJson } from './disk.ts';

export const MATCH_FORMAT = 1;
export const ORIGINS = ['played', 'practice', 'imported'] as const satisfies Origin[];

export interface MatchHeader {
  format: number;
  game: GameId;
  rules: number;
  origin: Origin;
  seed: number;
  options: unknown;
}

export interface SavedStep extends Step {
  at: number;
  /** Advice was showing at this or an earlier decision. */
  coached: boolean;
}

export interface MatchRecord {
  header: MatchHeader;
  steps: SavedStep[];
}

const versionsSchema = z.object({
  format: z.int().min(1),
  game: z.string().optional(),
  rules: z.int().min(1).optional(),
});

const headerSchema = z.object({
  format: z.literal(MATCH_FORMAT),
  game: z.enum(GAME_IDS),
  rules: z.int().min(1),
  origin: z.enum(ORIGINS),
  seed: z.int(),
  options: z.unknown(),
});

const stepSchemas = new Map<GameId, ZodType<SavedStep>>();

function stepSchema(game: GameId): ZodType<SavedStep> {
  const { action, event, state } = gameOf(game).schemas;
  const face = z.string().regex(/^[1-9]\d{0,6}$/);
  const schema =
    stepSchemas.get(game) ??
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
    });
  stepSchemas.set(game, schema);
  return schema;
}

export function parseHeader(line: string): MatchHeader | 'newer' | 'damaged' {
  const json = parseJson(line);
  const versions = versionsSchema.safeParse(json).data;
  if (!versions) return 'damaged';
  if (versions.format > MATCH_FORMAT) return 'newer';
  if (versions.game === undefined || versions.rules === undefined) return 'damaged';
  const game = GAME_IDS.find((id) => id === versions.game);
  if (!game || versions.rules > rulesVersion(gameOf(game))) return 'newer';
  const header = headerSchema.safeParse(json).data;
  return header && gameOf(game).schemas.options.safeParse(header.options).success ? header : 'damaged';
}

export function parseStep(game: GameId, line: string): SavedStep | undefined {
  return stepSchema(game).safeParse(parseJson(line)).data;
}

export function toLines(records: (MatchHeader | SavedStep)[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

export type MatchReading =
  | { found: 'newer' | 'damaged' }
  /** `rest` is what follows the good steps: nothing, a write that was cut off, or damage. */
  | { found: 'good'; record: MatchRecord; rest: 'none' | 'torn' | 'damaged' };

export function parseMatch(text: string): MatchReading {
  const [first, ...lines] = text.split('\n');
  const header = parseHeader(first);
  if (typeof header === 'string') return { found: header };
  const unterminated = lines.pop();
  const steps: SavedStep[] = [];
  for (const line of lines) {
    const step = parseStep(header.game, line);
    if (step?.revision !== steps.length) break;
    steps.push(step);
  }
  if (steps.length === 0) return { found: 'damaged' };
  const rest = steps.length < lines.length ? 'damaged' : unterminated ? 'torn' : 'none';
  return { found: 'good', record: { header, steps }, rest };
}
