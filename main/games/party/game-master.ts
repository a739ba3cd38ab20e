import { z } from 'zod';
import type { GameMasterCalls } from '../../../preload/games/party.ts';
import { done, type Channels } from '../../ipc/channel.ts';
import type { Shared } from '../../shared.ts';
import { awardChannels } from './campaigns/awards.ts';
import type { Campaigns } from './campaigns/campaigns.ts';
import { campaignChannels } from './campaigns/channels.ts';
import type { Library } from './library/library.ts';
import type { Roster } from './roster/roster.ts';

export function gameMasterChannels(
  shared: Shared,
  { campaigns, library, roster }: { campaigns: Campaigns; library: Library; roster: Roster },
): Channels<GameMasterCalls> {
  return {
    ...campaignChannels(shared, { campaigns, library, roster }),
    ...awardChannels(shared, roster, campaigns),
    'table.showPlayers': { input: z.null(), run: done(() => shared.desktop.showPage('players.html')) },
  };
}
