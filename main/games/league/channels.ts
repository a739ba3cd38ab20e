import { z } from 'zod';
import { defaultName } from '../../../engine/core/seats.ts';
import { playerName } from '../../../engine/core/text.ts';
import { MODES, partySchema, runActionSchema, STARTERS } from '../../../engine/league/model.ts';
import type { LeagueCalls } from '../../../preload/games/league.ts';
import { ticketSchema } from '../../analysis/tickets.ts';
import { done, type Channels } from '../../ipc/channel.ts';
import type { Shared } from '../../shared.ts';
import { League } from './league.ts';

const player = playerName(defaultName());
const at = z.strictObject({ id: z.string(), revision: z.int() });
const withParty = at.extend({ party: partySchema });

export function leagueChannels(shared: Shared): Channels<LeagueCalls> {
  const league = new League(shared);
  return {
    'league.runs': { input: z.null(), run: () => league.listings() },
    'league.begin': {
      input: z.strictObject({ player, mode: z.enum(MODES), starter: z.enum(STARTERS) }),
      run: (start) => league.begin(start),
    },
    'league.open': { input: at.pick({ id: true }), run: ({ id }) => league.open(id) },
    'league.act': { input: at.extend({ action: runActionSchema }), run: ({ action, ...at }) => league.act(at, action) },
    'league.estimate': {
      input: withParty.extend({ ticket: ticketSchema }),
      run: ({ party, ticket, ...at }) => shared.tickets.watch(ticket, (watch) => league.estimate(at, party, watch)),
    },
    'league.suggest': { input: at, run: (at) => league.suggest(at) },
    'league.fight': { input: withParty, run: async ({ party, ...at }) => ({ id: await league.fight(at, party) }) },
    'league.retire': { input: at, run: done((at) => league.retire(at)) },
    'league.record': { input: z.strictObject({ player }), run: ({ player }) => league.record(player) },
  };
}
