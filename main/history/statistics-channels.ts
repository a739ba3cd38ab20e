import { z } from 'zod';
import type { Tally } from '../../engine/core/dice.ts';
import { addTally, reportFairness } from '../../engine/core/fairness.ts';
import { gameOf } from '../../engine/games.ts';
import type { StatisticsCalls } from '../../preload/calls/statistics.ts';
import { ticketSchema as ticket, type Tickets } from '../analysis/tickets.ts';
import { done, type Channels } from '../ipc/channel.ts';
import { matchAtSchema } from '../matches/channels.ts';
import { historyPage, idsFitting, pageSchema } from '../matches/listings.ts';
import { allMatchIds, MatchCache } from '../matches/match-cache.ts';
import { nameSchema, whoseSchema } from '../players/channels.ts';
import { dayOf, utcOffsetSchema as utcOffset } from '../players/days.ts';
import type { MatchFiles } from '../storage/match-files.ts';
import { idMatches, matchIdSchema } from '../storage/match-id.ts';
import { Costs, type CostsNeeds } from './costs.ts';
import { Puzzles } from './puzzles.ts';
import { matchesNamed } from './search.ts';
import { statisticsOf } from './statistics.ts';

function rollsIn(files: MatchFiles, id: string): Tally {
  const { header, steps } = files.read(id);
  const rolls: Tally = {};
  const { uncounted } = gameOf(header.game).summary(steps[steps.length - 1].state);
  if (!uncounted) for (const step of steps) addTally(rolls, step.rolls);
  return rolls;
}

interface Needs extends CostsNeeds {
  tickets: Tickets;
  now(): number;
}

/** The calls that range over many matches. */
export function statisticsChannels(needs: Needs): Channels<StatisticsCalls> {
  const { matches, players, tickets, now } = needs;
  const { files } = matches;
  const costs = new Costs(needs);
  const puzzles = new Puzzles(needs);
  const rolls = new MatchCache(needs, files, { name: 'rolls', version: 1, from: (id) => rollsIn(files, id) });
  return {
    'history.search': {
      input: pageSchema.extend({ ticket, name: nameSchema }),
      run: ({ ticket, name, page, ...filter }) =>
        tickets.watch(ticket, async (watch) => {
          const found = matchesNamed(players, await players.listings(idsFitting(matches, filter), watch), name);
          return historyPage(
            matches,
            filter,
            page,
            found.map(({ id }) => id),
          );
        }),
    },
    'history.delete': {
      input: z.strictObject({ ids: z.array(matchIdSchema).min(1).max(1000), keepResults: z.boolean() }),
      run: done(async ({ ids, keepResults }) => {
        await players.keepResults(ids, keepResults);
        for (const id of ids) matches.delete(id);
      }),
    },
    'history.statistics': {
      input: whoseSchema,
      run: ({ ticket, ...whose }) =>
        tickets.watch(ticket, async (watch) => {
          const results = await players.resultsOf(whose, watch);
          return statisticsOf(whose.player, results, await costs.of(whose.player, results, watch));
        }),
    },
    'history.puzzles': {
      input: whoseSchema.extend({ utcOffset }),
      run: ({ ticket, utcOffset, ...whose }) =>
        tickets.watch(ticket, async (watch) => {
          const plays = await costs.of(whose.player, await players.resultsOf(whose, watch), watch);
          const elsewhere = await costs.elsewhere(whose.player, watch);
          return puzzles.due([...plays, ...elsewhere], dayOf({ at: now(), utcOffset }), watch);
        }),
    },
    'history.answerPuzzle': {
      input: matchAtSchema.extend({ action: z.unknown(), side: z.int().min(0).max(1).optional(), utcOffset }),
      run: ({ action, utcOffset, ...at }) => puzzles.answer(at, action, dayOf({ at: now(), utcOffset })),
    },
    'history.dice': {
      input: z.strictObject({ ticket }),
      run: ({ ticket }) =>
        tickets.watch(ticket, async (watch) => {
          const rolledHere = allMatchIds(files).filter((id) => !idMatches(id, { origin: 'imported' }));
          const total: Tally = {};
          for (const tally of (await rolls.of(rolledHere, watch)).values()) addTally(total, tally);
          return reportFairness(total);
        }),
    },
  };
}
