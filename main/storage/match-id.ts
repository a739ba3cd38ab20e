// An id names its match's start, game and origin, so that a folder listing is the index of matches.
import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { GameId } from '../../engine/games.ts';
import type { Origin } from '../../preload/calls/matches.ts';

export const MATCH_ID = /^[0-9a-z]{9}-[a-z]{1,20}-[a-z]{1,20}-[0-9a-f]{8}$/;
export const matchIdSchema = z.string().regex(MATCH_ID, 'That is not a match.');

/** `hex` tells apart matches that start at the same moment. */
export function newMatchId(
  startedAt: number,
  game: GameId,
  origin: Origin,
  hex = randomBytes(4).toString('hex'),
): string {
  return [Math.max(0, startedAt).toString(36).padStart(9, '0'), game, origin, hex.slice(0, 8)].join('-');
}

export function idMatches(id: string, { game, origin }: { game?: GameId; origin?: Origin }): boolean {
  return (!game || id.startsWith(`-${game}-`, 9)) && (!origin || id.endsWith(`-${origin}-`, id.length - 8));
}
