// A battle of the League: a team battle that knows which run it belongs to. It imports no simulator statically.
import { z } from 'zod';
import type { Game } from '../core/game.ts';
import { teams } from '../pokemon/teams/game.ts';
import { optionsSchema } from '../pokemon/teams/model.ts';
import { MODES } from './model.ts';
import type { LeagueTypes } from './types.ts';

const word = z.string().max(80);
const whereSchema = z.strictObject({ run: word, mode: z.enum(MODES), stop: word, portrait: word, place: word });

/** A League battle's options hold all that a team battle's do, and nothing else reads them. */
const battle = teams as unknown as Game<LeagueTypes>;

export const league: Game<LeagueTypes> = {
  ...battle,
  schemas: { ...battle.schemas, options: optionsSchema.extend({ league: whereSchema }) },
  renamed: (options, nameNow) => ({ ...options, ...teams.renamed?.(options, nameNow) }),
  // The two teams are never even, so a result says little of the player.
  summary: (state) => ({ ...teams.summary(state), settings: undefined, isUnrated: true }),
  loadAnalysis: async () => (await import('./analysis.ts')).analysis,
};
