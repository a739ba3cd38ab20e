import type { BattleState } from '../../../engine/party/battle/model.ts';
import type { PartyCalls } from '../../../preload/games/party.ts';
import type { Channels } from '../../ipc/channel.ts';
import type { Shared } from '../../shared.ts';
import { hostExpeditions } from './expedition/index.ts';
import { battleHost } from './roster/battle-host.ts';
import { rosterChannels } from './roster/channels.ts';
import { Roster } from './roster/roster.ts';
import { sheetChannels } from './sheets/channels.ts';

export function partyChannels(shared: Shared): Channels<PartyCalls> {
  const { matches } = shared;
  const roster = new Roster(shared);
  matches.host(
    'party',
    battleHost(roster, ({ heroes }: BattleState) => heroes),
  );
  hostExpeditions(shared, roster);
  return {
    ...rosterChannels(shared, roster, () => matches.settleClaims()),
    ...sheetChannels(shared, roster),
  };
}
