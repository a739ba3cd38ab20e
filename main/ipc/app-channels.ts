import { z } from 'zod';
import type { AppCalls, MenuCommand } from '../../preload/calls/app.ts';
import type { Desktop } from '../desktop.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { done, type Channels } from './channel.ts';

export function appChannels(data: DataFolder, desktop: Desktop, gameMenu: MenuCommand[]): Channels<AppCalls> {
  return {
    'app.alerts': { input: z.null(), run: () => data.alerts.list() },
    'app.dismiss': { input: z.strictObject({ id: z.int() }), run: ({ id }) => data.alerts.dismiss(id) },
    'app.gameMenu': { input: z.null(), run: () => gameMenu },
    'app.copy': { input: z.strictObject({ text: z.string() }), run: done(({ text }) => desktop.copy(text)) },
    'app.logError': {
      input: z.strictObject({ text: z.string().max(10_000) }),
      run: done(({ text }) => data.logError(`On screen: ${text}`)),
    },
  };
}
