import type { GameId } from '../../engine/games.ts';
import type { BattleState } from '../../engine/party/battle/model.ts';
import type { ExpeditionState } from '../../engine/party/expedition/model.ts';
import type { MatchHost } from '../matches/host.ts';
import { battleHost } from './battle-host.ts';
import type { Roster } from './roster.ts';

export function rosterHosts(roster: Roster): Partial<Record<GameId, MatchHost>> {
  return {
    party: battleHost(roster, ({ heroes }: BattleState) => heroes),
    expedition: battleHost(roster, ({ battle }: ExpeditionState) => battle.heroes),
  };
}
