import { z } from 'zod';
import { ignoreProgress } from '../../engine/core/task.ts';
import { GAME_IDS, gameOf } from '../../engine/games.ts';
import type { AnalysisCalls } from '../../preload/calls/analysis.ts';
import { done, type Channels } from '../ipc/channel.ts';
import type { Analyst } from './analyst.ts';
import { ticketSchema, type Tickets } from './tickets.ts';
import { answer } from './work.ts';

const question = { game: z.enum(GAME_IDS), name: z.string(), input: z.unknown() };

export function analysisChannels(analyst: Analyst, tickets: Tickets): Channels<AnalysisCalls> {
  return {
    'game.query': {
      input: z.strictObject(question),
      run: (asked) => answer(gameOf(asked.game).queries, asked, ignoreProgress),
    },
    'game.job': {
      input: z.strictObject({ ...question, ticket: ticketSchema, urgency: z.enum(['live', 'background']) }),
      run: ({ ticket, urgency, ...asked }) =>
        tickets.watch(ticket, (watch) => analyst.run(urgency, 'job', asked, watch)),
    },
    'job.cancel': {
      input: z.strictObject({ ticket: ticketSchema }),
      run: done(({ ticket }) => tickets.cancel(ticket)),
    },
  };
}
