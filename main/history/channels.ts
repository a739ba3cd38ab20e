import { z } from 'zod';
import type { HistoryCalls } from '../../preload/calls/history.ts';
import { ticketSchema as ticket, type Tickets } from '../analysis/tickets.ts';
import type { Intake } from '../files/intake.ts';
import { done, type Channels } from '../ipc/channel.ts';
import { matchAtSchema } from '../matches/channels.ts';
import { historyPage, pageSchema } from '../matches/listings.ts';
import { matchIdSchema as id } from '../storage/match-id.ts';
import { Replays } from './replays.ts';
import type { Reviews } from './reviews.ts';
import { exportMatch, MATCH_FILES, matchReader, type TransferNeeds } from './transfer.ts';

const oneMatch = z.strictObject({ id });

interface Needs extends TransferNeeds {
  reviews: Reviews;
  tickets: Tickets;
  intake: Intake;
}

export function historyChannels(needs: Needs): Channels<HistoryCalls> {
  const { matches, reviews, tickets, intake } = needs;
  const reader = matchReader(needs);
  intake.register(reader);
  const replays = new Replays(matches.files);
  return {
    'history.list': {
      input: pageSchema,
      run: ({ page, ...filter }) => historyPage(matches, filter, page),
    },
    'history.deletionWarning': { input: oneMatch, run: ({ id }) => matches.deletionWarning(id) },
    'history.undelete': { input: oneMatch, run: done(({ id }) => matches.undelete(id)) },
    'history.replay': {
      input: oneMatch.extend({ page: z.int().min(0).optional() }),
      run: ({ id, page = 0 }) => replays.page(id, page),
    },
    'history.review': {
      input: z.strictObject({ id, ticket }),
      run: ({ id, ticket }) => tickets.watch(ticket, (watch) => reviews.of(id, 'live', watch)),
    },
    'history.practise': { input: matchAtSchema, run: async (at) => ({ id: await matches.practise(at) }) },
    'history.export': { input: oneMatch, run: ({ id }) => exportMatch(needs, id) },
    'history.import': {
      input: z.null(),
      run: done(() => intake.choose({ title: 'Open a match', kind: MATCH_FILES, many: false }, reader)),
    },
  };
}
