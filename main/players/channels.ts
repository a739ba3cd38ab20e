import { z } from 'zod';
import { Refusal, unwrap } from '../../engine/core/result.ts';
import { nameClash } from '../../engine/core/seats.ts';
import { readName } from '../../engine/core/text.ts';
import type { PlayerCalls } from '../../preload/calls/players.ts';
import { ticketSchema as ticket, type Tickets } from '../analysis/tickets.ts';
import type { Context } from '../context.ts';
import { done, type Channels } from '../ipc/channel.ts';
import { lookSchema } from '../storage/look.ts';
import { matchIdSchema as id } from '../storage/match-id.ts';
import { withChances } from './matchups.ts';
import { goalSchema, type GamesNight } from './night.ts';
import type { Players } from './players.ts';
import { monthScore, standingsOf } from './standings.ts';

const MOST_AT_THE_TABLE = 6;

/** Longer than any name, so that the refusal of a long one is the usual message. */
export const nameSchema = z.string().max(1000, 'That name is too long.');
export const whoseSchema = z.strictObject({ ticket, player: nameSchema, withCoach: z.boolean() });

interface Needs extends Pick<Context, 'analyst' | 'data' | 'stopping'> {
  players: Players;
  tickets: Tickets;
}

export function playerChannels(needs: Needs, night: GamesNight): Channels<PlayerCalls> {
  const { players, tickets } = needs;
  return {
    'players.names': { input: z.null(), run: () => players.names() },
    'players.people': { input: z.null(), run: () => players.people.view() },
    'players.setLook': {
      input: z.strictObject({ name: nameSchema, look: lookSchema }),
      run: done(({ name, look }) => players.people.setLook(unwrap(readName(name)), look)),
    },
    'players.setTable': {
      input: z.strictObject({ names: z.array(nameSchema).max(MOST_AT_THE_TABLE, 'A table seats six at most.') }),
      run: done(({ names }) => {
        const read = names.map((name) => unwrap(readName(name)));
        const clash = nameClash(read);
        if (clash) throw new Refusal('same-name', clash);
        players.people.setTable(read);
      }),
    },
    'players.add': {
      input: z.strictObject({ name: nameSchema }),
      run({ name: typed }) {
        const name = unwrap(readName(typed));
        players.idOf(name);
        return { name };
      },
    },
    'players.rename': {
      input: z.strictObject({ name: nameSchema, to: nameSchema }),
      run({ name, to: typed }) {
        const to = unwrap(readName(typed));
        return { change: players.people.rename(name, to), to };
      },
    },
    'players.remove': {
      input: z.strictObject({ name: nameSchema }),
      run: ({ name }) => ({ change: players.people.remove(name) }),
    },
    'players.undo': {
      input: z.strictObject({ change: z.string() }),
      run: done(({ change }) => players.people.undo(change)),
    },
    'players.standings': {
      input: z.strictObject({ ticket, withCoach: z.boolean() }),
      run: ({ ticket, withCoach }) =>
        tickets.watch(ticket, async (watch) => {
          const results = await withChances(needs, await players.results(watch), watch);
          return {
            games: standingsOf(results.filter(({ coached }) => withCoach || !coached)),
            kept: results.filter(({ isKept }) => isKept).length,
          };
        }),
    },
    'players.month': {
      input: z.strictObject({ id }),
      async run({ id }) {
        const { outcome, game } = players.listing(id);
        return outcome && monthScore(await players.results(undefined, game), id);
      },
    },
    'night.start': { input: z.strictObject({ goal: goalSchema }), run: done(({ goal }) => night.start(goal)) },
    'night.score': { input: z.null(), run: () => night.score() },
    'night.end': { input: z.null(), run: done(() => night.end()) },
    'players.forgetKept': { input: z.null(), run: done(() => players.forgetKept()) },
  };
}
