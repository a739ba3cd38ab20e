import { z } from 'zod';
import type { Tally } from '../../engine/core/dice.ts';
import { addTally, reportFairness } from '../../engine/core/fairness.ts';
import { GAME_IDS } from '../../engine/games.ts';
import type { StatisticsCalls } from '../../preload/calls/statistics.ts';
import { ticketSchema as ticket } from '../analysis/tickets.ts';
import type { Shared } from '../shared.ts';
import type { Channels } from '../ipc/channel.ts';
import { Digests } from './digests.ts';
import { puzzlesFrom } from './puzzles.ts';
import { counted, statisticsOf } from './statistics.ts';

const game = z.enum(GAME_IDS);
const withCoach = z.boolean();

export function statisticsChannels(shared: Shared): Channels<StatisticsCalls> {
  const {
    matches: { files },
    reviews,
    tickets,
  } = shared;
  const digests = new Digests(shared, files, reviews);
  return {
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
          return puzzlesFrom(reviews, files, played, watch);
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
  };
}
