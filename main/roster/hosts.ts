import type { GameId } from '../../engine/games.ts';
import type { MatchHost } from '../matches/host.ts';
import { battleHost } from './battle-host.ts';
import type { Roster } from './roster.ts';

export function rosterHosts(roster: Roster): Partial<Record<GameId, MatchHost>> {
  return { party: battleHost(roster) };
}
