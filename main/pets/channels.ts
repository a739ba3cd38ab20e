import type { PetCalls } from '../../preload/calls/pets.ts';
import type { Context } from '../context.ts';
import type { Channels } from '../ipc/channel.ts';

export function petChannels(_context: Context): Channels<PetCalls> {
  return {};
}
