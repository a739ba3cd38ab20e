import { z } from 'zod';
import { GAME_IDS, gameOf } from '../../engine/games.ts';
import type { MatchCalls } from '../../preload/calls/matches.ts';
import { ticketSchema, type Tickets } from '../analysis/tickets.ts';
import { done, type Channels } from '../ipc/channel.ts';
import { matchIdSchema as id } from '../storage/match-id.ts';
import { latestUnfinished } from './listings.ts';
import type { Matches } from './matches.ts';

const game = z.enum(GAME_IDS);
const request = z.strictObject({ game, options: z.unknown() });
export const matchAtSchema = z.strictObject({ id, revision: z.int().min(0) });

/** `namesNow` gives what the people of a match are called today. */
export function matchChannels(
  matches: Matches,
  tickets: Tickets,
  namesNow: (id: string) => (name: string) => string,
): Channels<MatchCalls> {
  return {
    'match.check': {
      input: request,
      run({ game, options }) {
        const issues = gameOf(game).schemas.options.safeParse(matches.prepare(game, options)).error?.issues ?? [];
        return Object.fromEntries(issues.toReversed().map(({ path, message }) => [path.join('.'), message]));
      },
    },
    'match.start': {
      input: request.extend({ practice: z.boolean().optional() }),
      run: async ({ game, options, practice }) => ({
        id: await matches.start(game, matches.prepare(game, options), practice ? 'practice' : 'played'),
      }),
    },
    'match.rematch': {
      input: z.strictObject({ id }),
      run: async ({ id }) => ({ id: await matches.rematch(id, namesNow(id)) }),
    },
    'match.open': { input: z.strictObject({ id }), run: ({ id }) => matches.open(id) },
    'match.act': {
      input: matchAtSchema.extend({ action: z.unknown() }),
      run: ({ action, ...at }) => matches.act(at, action),
    },
    'match.advance': {
      input: matchAtSchema.extend({ all: z.boolean() }),
      run: ({ all, ...at }) => matches.advance(at, all),
    },
    'match.markCoached': { input: z.strictObject({ id }), run: done(({ id }) => matches.markCoached(id)) },
    'match.hint': {
      input: matchAtSchema.extend({ ticket: ticketSchema }),
      run: ({ ticket, ...at }) => tickets.watch(ticket, (watch) => matches.hint(at, watch)),
    },
    'match.giveUp': {
      input: matchAtSchema.extend({ seat: z.int().min(0).optional() }),
      run: ({ seat, ...at }) => matches.giveUp(at, seat),
    },
    'match.unfinished': { input: z.null(), run: () => latestUnfinished(matches) },
  };
}
