import { z } from 'zod';
import { SIDES } from '../../../../engine/core/sides.ts';
import { knownSchema } from '../../../../engine/pokemon/showdown/model.ts';
import type { ReplayCalls } from '../../../../preload/games/replays.ts';
import { ticketSchema as ticket } from '../../../analysis/tickets.ts';
import type { FileKind } from '../../../desktop.ts';
import { done, type Channels } from '../../../ipc/channel.ts';
import type { Shared } from '../../../shared.ts';
import { matchIdSchema } from '../../../storage/match-id.ts';
import { ReplayReader } from './reader.ts';
import { ReplayShelf } from './shelf.ts';
import { ReplayStatistics } from './statistics.ts';

const REPLAY_FILES: FileKind = { name: 'Showdown replays', extensions: ['html', 'htm', 'log', 'json', 'txt'] };

export function replayChannels(shared: Shared): Channels<ReplayCalls> {
  const { intake, tickets } = shared;
  const shelf = new ReplayShelf(shared);
  const reader = new ReplayReader(shelf);
  const statistics = new ReplayStatistics(shared, shelf);
  intake.register(reader);
  return {
    'replays.open': {
      input: z.null(),
      run: done(() => intake.choose({ title: 'Open Showdown replays', kind: REPLAY_FILES, many: true }, reader)),
    },
    'replays.takeIn': {
      input: z.strictObject({ ticket }),
      run: ({ ticket }) => tickets.watch(ticket, (watch) => reader.takeIn(watch)),
    },
    'replays.setTeam': {
      input: z.strictObject({ id: matchIdSchema, side: z.literal(SIDES), known: knownSchema.nullable() }),
      run: async ({ id, side, known }) => ({ id: await shelf.setTeam(id, side, known) }),
    },
    'replays.players': {
      input: z.strictObject({ ticket }),
      run: ({ ticket }) => tickets.watch(ticket, (watch) => statistics.players(watch)),
    },
    'replays.reviewAll': {
      input: z.strictObject({ ticket, name: z.string().max(400) }),
      run: done(({ ticket, name }) => tickets.watch(ticket, (watch) => statistics.reviewAll(name, watch))),
    },
  };
}
