import { z } from 'zod';
import type { FileCalls } from '../../preload/calls/files.ts';
import { done, type Channels } from '../ipc/channel.ts';
import { heldInMemory } from './incoming.ts';
import type { Intake } from './intake.ts';

const content = z.union([z.string(), z.custom<Uint8Array>((value) => value instanceof Uint8Array)]);

export function fileChannels(intake: Intake): Channels<FileCalls> {
  return {
    'files.receive': {
      input: z.strictObject({ files: z.array(z.strictObject({ name: z.string().max(1000), content })).min(1) }),
      run: done(({ files }) => intake.open(files.map(({ name, content }) => heldInMemory(name, content)))),
    },
    'files.takeArrivals': { input: z.null(), run: () => intake.takeArrivals() },
  };
}
