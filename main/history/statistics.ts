import type { GameStatistics } from '../../preload/calls/statistics.ts';
import { recordOf } from '../players/standings.ts';
import type { CountedResult } from '../players/players.ts';
import type { SideCosts } from './costs.ts';

/** A player's results, oldest first, as figures for each game and settings. What was played last comes first. */
export function statisticsOf(
  player: string,
  results: CountedResult[],
  byMatch: Map<string, SideCosts>,
): GameStatistics[] {
  const kindOf = ({ game, settings }: CountedResult): string => `${game} ${settings}`;
  return [...new Set(results.toReversed().map(kindOf))].map((kind) => {
    const alike = results.filter((result) => kindOf(result) === kind);
    const costs = alike.flatMap(({ id, playedAt, coached }) => {
      const own = byMatch.get(id);
      return own ? [{ id, playedAt, coached, cost: own.cost }] : [];
    });
    return { game: alike[0].game, settings: alike[0].settings, record: recordOf(player, alike), costs };
  });
}
