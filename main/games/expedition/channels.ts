import { z } from 'zod';
import type { ExpeditionCalls } from '../../../preload/games/expedition.ts';
import type { Channels } from '../../ipc/channel.ts';
import type { Shared } from '../../shared.ts';
import type { Roster } from '../party/roster/roster.ts';
import { expeditionHost } from './host.ts';
import { RunRecord } from './record.ts';
import { EXPEDITION } from '../../../engine/expedition/id.ts';

export function expeditionChannels(shared: Shared, roster: Roster): Channels<ExpeditionCalls> {
  const record = new RunRecord(shared.data);
  shared.matches.host(EXPEDITION, expeditionHost(shared, roster, record));
  return { 'expedition.record': { input: z.null(), run: () => record.view(shared.players) } };
}
