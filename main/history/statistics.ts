import { GAME_IDS } from '../../engine/games.ts';
import type { GameStatistics } from '../../preload/calls/statistics.ts';
import type { Digest } from './digests.ts';

const LEVEL_ORDER = ['easy', 'normal', 'hard', 'perfect'];

/** The matches that count, oldest first. */
export function counted(digests: Map<string, Digest>, withCoach: boolean): [string, Digest][] {
  return [...digests]
    .filter(([, { result, coached }]) => result && (withCoach || !coached))
    .sort(([, a], [, b]) => a.playedAt - b.playedAt);
}

export function statisticsOf(matches: [string, Digest][]): GameStatistics[] {
  return GAME_IDS.map((game) => {
    const own = matches.filter(([, digest]) => digest.game === game);
    const played = own.flatMap(([, { result }]) => result ?? []);
    const opponents = [...new Set(played.map(({ opponent }) => opponent))].sort(
      (a, b) => LEVEL_ORDER.indexOf(a) - LEVEL_ORDER.indexOf(b),
    );
    const results = opponents.map((opponent) => {
      const count = (score: string): number =>
        played.filter((result) => result.opponent === opponent && result.score === score).length;
      return { opponent, won: count('won'), drawn: count('drawn'), lost: count('lost') };
    });
    const costs = own.flatMap(([id, { play, playedAt, coached }]) =>
      play ? [{ id, playedAt, cost: play.cost, coached }] : [],
    );
    return { game, results, costs };
  }).filter(({ results }) => results.length > 0);
}
