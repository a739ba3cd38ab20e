import { z } from 'zod';
import type { AppCalls } from '../../preload/calls/app.ts';
import type { Context } from '../context.ts';
import { done, type Channels } from './channel.ts';

export function appChannels({ data, desktop }: Context): Channels<AppCalls> {
  return {
    'app.alerts': { input: z.null(), run: () => data.alerts.list() },
    'app.dismiss': { input: z.strictObject({ id: z.int() }), run: ({ id }) => data.alerts.dismiss(id) },
    'app.copy': { input: z.strictObject({ text: z.string() }), run: done(({ text }) => desktop.copy(text)) },
    'app.logError': {
      input: z.strictObject({ text: z.string().max(10_000) }),
      run: done(({ text }) => data.logError(`On screen: ${text}`)),
    },
  };
}
