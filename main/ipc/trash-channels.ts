import { z } from 'zod';
import type { TrashCalls } from '../../preload/calls/trash.ts';
import type { Trash } from '../storage/trash.ts';
import type { Channels } from './channel.ts';

export function trashChannels(trash: Trash): Channels<TrashCalls> {
  return {
    'trash.list': { input: z.null(), run: () => trash.list() },
    'trash.restore': {
      input: z.strictObject({ kind: z.string(), id: z.string() }),
      run({ kind, id }) {
        trash.restore(kind, id);
        return trash.list();
      },
    },
  };
}
