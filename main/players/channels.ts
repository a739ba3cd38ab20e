import { z } from 'zod';
import { unwrap } from '../../engine/core/result.ts';
import { readName } from '../../engine/core/text.ts';
import type { PlayerCalls } from '../../preload/calls/players.ts';
import { ticketSchema as ticket, type Tickets } from '../analysis/tickets.ts';
import { done, type Channels } from '../ipc/channel.ts';
import { matchIdSchema as id } from '../storage/match-id.ts';
import type { Players } from './players.ts';
import { monthScore, standingsOf } from './standings.ts';

/** Longer than any name, so that the refusal of a long one is the usual message. */
export const nameSchema = z.string().max(1000, 'That name is too long.');
export const whoseSchema = z.strictObject({ ticket, player: nameSchema, withCoach: z.boolean() });

export function playerChannels(players: Players, tickets: Tickets): Channels<PlayerCalls> {
  return {
    'players.names': { input: z.null(), run: () => players.names() },
    'players.add': {
      input: z.strictObject({ name: nameSchema }),
      run({ name: typed }) {
        const name = unwrap(readName(typed));
        players.add(name);
        return { name };
      },
    },
    'players.rename': {
      input: z.strictObject({ name: nameSchema, to: nameSchema }),
      run({ name, to: typed }) {
        const to = unwrap(readName(typed));
        return { change: players.rename(name, to), to };
      },
    },
    'players.remove': {
      input: z.strictObject({ name: nameSchema }),
      run: ({ name }) => ({ change: players.remove(name) }),
    },
    'players.undo': { input: z.strictObject({ change: z.string() }), run: done(({ change }) => players.undo(change)) },
    'players.standings': {
      input: z.strictObject({ ticket, withCoach: z.boolean() }),
      run: ({ ticket, withCoach }) =>
        tickets.watch(ticket, async (watch) => {
          const results = await players.results(watch);
          return {
            games: standingsOf(results.filter(({ coached }) => withCoach || !coached)),
            kept: results.filter(({ isKept }) => isKept).length,
          };
        }),
    },
    'players.month': {
      input: z.strictObject({ id }),
      async run({ id }) {
        const { outcome } = players.listing(id);
        return outcome && monthScore(await players.results(), id);
      },
    },
    'players.forgetKept': { input: z.null(), run: done(() => players.forgetKept()) },
  };
}
