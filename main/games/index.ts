import type { GameCalls } from '../../preload/games/index.ts';
import type { Channels } from '../ipc/channel.ts';
import type { Shared } from '../shared.ts';
import { hostTactics } from './duel/host.ts';
import { leagueChannels } from './league/channels.ts';
import { partyChannels } from './party/index.ts';
import { petChannels } from './pet/channels.ts';
import { pigChannels } from './pig/channels.ts';
import { teamChannels } from './pokemon/channels.ts';

/** Starts every game that keeps data of its own. */
export function gameChannels(shared: Shared): Channels<GameCalls> {
  hostTactics(shared);
  return {
    ...partyChannels(shared),
    ...petChannels(shared),
    ...pigChannels(shared),
    ...teamChannels(shared),
    ...leagueChannels(shared),
  };
}
