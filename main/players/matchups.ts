import path from 'node:path';
import type { Watch } from '../analysis/worker-queue.ts';
import type { Context } from '../context.ts';
import { readCache, writeCache } from '../storage/cache.ts';
import type { CountedResult } from './players.ts';

/** Raise it when a matchup's odds would come out differently. */
const VERSION = '1';
/** From this chance on, a result says nothing of the players. */
const DECIDED = 0.99;

/** Gives each result that names a matchup its first seat's chance, and takes the decided ones out of the ratings. */
export async function withChances(
  { analyst, data, stopping }: Pick<Context, 'analyst' | 'data' | 'stopping'>,
  results: CountedResult[],
  { signal, progress }: Watch,
): Promise<(CountedResult & { chance?: number })[]> {
  const file = path.join(data.cache, 'matchups.json.gz');
  const known = (readCache(file, VERSION) ?? {}) as Record<string, number>;
  const keyOf = ({ game, matchup }: CountedResult): string => JSON.stringify([game, matchup]);
  const unknown = results.filter((result) => result.matchup && !(keyOf(result) in known));
  try {
    for (const [index, result] of unknown.entries()) {
      const question = { game: result.game, name: 'odds', input: result.matchup };
      known[keyOf(result)] ??= (await analyst.run('live', 'job', question, { signal })) as number;
      progress?.((index + 1) / unknown.length);
    }
  } finally {
    if (unknown.length > 0 && !stopping.aborted) data.attempt(() => writeCache(file, VERSION, known));
  }
  return results.map((result) => {
    if (!result.matchup) return result;
    const chance = known[keyOf(result)];
    return { ...result, chance, isUnrated: Math.max(chance, 1 - chance) >= DECIDED };
  });
}
