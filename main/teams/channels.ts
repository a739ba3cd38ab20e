import type { TeamCalls } from '../../preload/calls/teams.ts';
import type { Context } from '../context.ts';
import type { Channels } from '../ipc/channel.ts';

export function teamChannels(_context: Context): Channels<TeamCalls> {
  return {};
}
