import { z } from 'zod';
import { peopleIn } from '../../engine/core/seats.ts';
import { GAME_IDS, gameOf } from '../../engine/games.ts';
import type { MatchCalls } from '../../preload/calls/matches.ts';
import { ticketSchema } from '../analysis/tickets.ts';
import { done, type Channels } from '../ipc/channel.ts';
import type { Shared } from '../shared.ts';
import { matchIdSchema as id } from '../storage/match-id.ts';
import { latestUnfinished } from './listings.ts';

const game = z.enum(GAME_IDS);
const request = z.strictObject({ game, options: z.unknown() });
export const matchAtSchema = z.strictObject({ id, revision: z.int().min(0) });

export function matchChannels({ matches, players, tickets }: Shared): Channels<MatchCalls> {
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
      async run({ id }) {
        const listing = players.listing(id);
        const namesThen = peopleIn(listing.seats);
        const people = players.peopleOf(listing);
        const nameNow = (name: string): string => people[namesThen.indexOf(name)]?.name ?? name;
        return { id: await matches.rematch(id, nameNow) };
      },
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
