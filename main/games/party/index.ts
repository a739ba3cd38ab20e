import type { PartyCalls } from '../../../preload/games/party.ts';
import type { Channels } from '../../ipc/channel.ts';
import type { Shared } from '../../shared.ts';
import { expeditionChannels } from '../expedition/channels.ts';
import { Campaigns } from './campaigns/campaigns.ts';
import { gameMasterChannels } from './game-master.ts';
import { hostOldExpeditions } from './old-expedition/index.ts';
import { libraryChannels } from './library/channels.ts';
import { Library } from './library/library.ts';
import { partyHost } from './party-host.ts';
import { rosterChannels } from './roster/channels.ts';
import { Roster } from './roster/roster.ts';
import { sheetChannels } from './sheets/channels.ts';

export function partyChannels(shared: Shared): Channels<PartyCalls> {
  const roster = new Roster(shared);
  const library = new Library(shared);
  const campaigns = new Campaigns(shared);
  roster.catchUp();
  shared.matches.host('party', partyHost(roster, library, campaigns));
  hostOldExpeditions(shared, roster);
  return {
    ...rosterChannels(shared, roster),
    ...libraryChannels(shared, library, roster),
    ...gameMasterChannels(shared, { campaigns, library, roster }),
    ...sheetChannels(shared, roster, library),
    ...expeditionChannels(shared, roster),
  };
}
