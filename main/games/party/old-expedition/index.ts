import { OLD_EXPEDITION } from '../../../../engine/party/old-expedition/id.ts';
import type { ExpeditionState } from '../../../../engine/party/old-expedition/model.ts';
import type { Shared } from '../../../shared.ts';
import { battleHost } from '../roster/battle-host.ts';
import type { Roster } from '../roster/roster.ts';

/** The first release's expeditions, which can still be played to their end. */
export function hostOldExpeditions({ matches }: Shared, roster: Roster): void {
  matches.host(
    OLD_EXPEDITION,
    battleHost(roster, ({ battle }: ExpeditionState) => battle.heroes),
  );
}
