import { z } from 'zod';
import { GAME_IDS } from '../../engine/games.ts';
import type { HistoryCalls } from '../../preload/calls/history.ts';
import { ticketSchema as ticket } from '../analysis/tickets.ts';
import type { Shared } from '../shared.ts';
import { done, type Channels } from '../ipc/channel.ts';
import { matchAtSchema } from '../matches/channels.ts';
import { historyPage } from '../matches/listings.ts';
import { framesOf, optionsShown } from '../matches/present.ts';
import { matchIdSchema as id } from '../storage/match-id.ts';
import { ORIGINS } from '../storage/match-record.ts';
import { exportMatch, importMatch, receiveMatch } from './transfer.ts';

const game = z.enum(GAME_IDS);
const oneMatch = z.strictObject({ id });

export function historyChannels(context: Shared): Channels<HistoryCalls> {
  const { matches, reviews, tickets } = context;
  const { files } = matches;
  return {
    'history.list': {
      input: z.strictObject({
        game: game.optional(),
        status: z.enum(['unfinished', 'finished']).optional(),
        origin: z.enum(ORIGINS).optional(),
        page: z.int().min(0),
      }),
      run: ({ page, ...filter }) => historyPage(matches, filter, page),
    },
    'history.delete': { input: oneMatch, run: done(({ id }) => matches.delete(id)) },
    'history.undelete': { input: oneMatch, run: done(({ id }) => matches.undelete(id)) },
    'history.replay': {
      input: oneMatch,
      run({ id }) {
        const record = files.read(id);
        return { id, game: record.header.game, options: optionsShown(record), frames: framesOf(record) };
      },
    },
    'history.review': {
      input: z.strictObject({ id, ticket }),
      run: ({ id, ticket }) => tickets.watch(ticket, (watch) => reviews.of(id, 'live', watch)),
    },
    'history.practise': { input: matchAtSchema, run: async (at) => ({ id: await matches.practise(at) }) },
    'history.receive': {
      input: z.strictObject({ text: z.string() }),
      run: ({ text }) => receiveMatch(context, files, text),
    },
    'history.export': { input: oneMatch, run: ({ id }) => exportMatch(context, files.read(id)) },
    'history.import': { input: z.null(), run: () => importMatch(context, files) },
  };
}
