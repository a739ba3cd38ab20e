import type { ExpeditionState } from '../../../../engine/party/expedition/model.ts';
import type { Shared } from '../../../shared.ts';
import { battleHost } from '../roster/battle-host.ts';
import type { Roster } from '../roster/roster.ts';

export function hostExpeditions({ matches }: Shared, roster: Roster): void {
  matches.host(
    'expedition',
    battleHost(roster, ({ battle }: ExpeditionState) => battle.heroes),
  );
}
