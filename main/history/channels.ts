import { z } from 'zod';
import type { Tally } from '../../engine/core/dice.ts';
import { addTally, reportFairness } from '../../engine/core/fairness.ts';
import { GAME_IDS } from '../../engine/games.ts';
import type { HistoryCalls } from '../../preload/calls/history.ts';
import { ticketSchema as ticket, type Tickets } from '../analysis/tickets.ts';
import type { Context } from '../context.ts';
import { done, type Channels } from '../ipc/channel.ts';
import { matchAtSchema } from '../matches/channels.ts';
import { historyPage } from '../matches/listings.ts';
import type { Matches } from '../matches/matches.ts';
import { framesOf } from '../matches/present.ts';
import { matchIdSchema as id } from '../storage/match-id.ts';
import { ORIGINS } from '../storage/match-record.ts';
import { Digests } from './digests.ts';
import { puzzlesFrom } from './puzzles.ts';
import { reviewRecord } from './review.ts';
import { counted, statisticsOf } from './statistics.ts';
import { exportMatch, importMatch, receiveMatch } from './transfer.ts';

const game = z.enum(GAME_IDS);
const oneMatch = z.strictObject({ id });
const withCoach = z.boolean();

export function historyChannels(context: Context, matches: Matches, tickets: Tickets): Channels<HistoryCalls> {
  const { files } = matches;
  const digests = new Digests(context, files);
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
        return { id, game: record.header.game, options: record.header.options, frames: framesOf(record) };
      },
    },
    'history.review': {
      input: z.strictObject({ id, ticket }),
      run: ({ id, ticket }) => tickets.watch(ticket, (watch) => reviewRecord(context, 'live', files.read(id), watch)),
    },
    'history.practise': { input: matchAtSchema, run: async (at) => ({ id: await matches.practise(at) }) },
    'history.statistics': {
      input: z.strictObject({ ticket, withCoach }),
      run: ({ ticket, withCoach }) =>
        tickets.watch(ticket, async (watch) => statisticsOf(counted(await digests.all('reviewed', watch), withCoach))),
    },
    'history.puzzles': {
      input: z.strictObject({ ticket, game, withCoach }),
      run: ({ ticket, game, withCoach }) =>
        tickets.watch(ticket, async (watch) => {
          const played = counted(await digests.all('reviewed', watch), withCoach).filter(
            ([, digest]) => digest.game === game,
          );
          return puzzlesFrom(context, files, played, watch);
        }),
    },
    'history.dice': {
      input: z.strictObject({ ticket }),
      run: ({ ticket }) =>
        tickets.watch(ticket, async (watch) => {
          const total: Tally = {};
          for (const { rolls } of (await digests.all('counted', watch)).values()) addTally(total, rolls);
          return reportFairness(total);
        }),
    },
    'history.receive': {
      input: z.strictObject({ text: z.string() }),
      run: ({ text }) => receiveMatch(context, files, text),
    },
    'history.export': { input: oneMatch, run: ({ id }) => exportMatch(context, files.read(id)) },
    'history.import': { input: z.null(), run: () => importMatch(context, files) },
  };
}
