import { Refusal } from '../../engine/core/result.ts';
import type { Review } from '../../engine/core/review-model.ts';
import { bothSides, type Pair } from '../../engine/core/sides.ts';
import { GAME_IDS, gameOf } from '../../engine/games.ts';
import type { Watch } from '../analysis/worker-queue.ts';
import type { CountedResult } from '../players/players.ts';
import { seatOf } from '../players/standings.ts';
import type { Shared } from '../shared.ts';
import { idMatches } from '../storage/match-id.ts';
import { MatchCache } from './match-cache.ts';

const WORST_KEPT = 5;

/** What one side's decisions cost in a match. */
export interface Play {
  cost: number;
  /** Only errors whose cost is exact, since they are set as puzzles. */
  worst: { revision: number; cost: number }[];
}

function playOf({ decisions, exact }: Review, side: number): Play | null {
  const own = decisions.filter((decision) => decision.side === side);
  if (own.length === 0) return null;
  const errors = own.filter(({ grade }) => exact && grade).sort((a, b) => b.cost - a.cost);
  return {
    cost: own.reduce((sum, { cost }) => sum + cost, 0),
    worst: errors.slice(0, WORST_KEPT).map(({ revision, cost }) => ({ revision, cost })),
  };
}

/** The costs of reviewed matches. A slow review is never started for them. */
export class Costs {
  private readonly cache: MatchCache<Pair<Play | null>>;

  constructor(private readonly shared: Shared) {
    this.cache = new MatchCache(shared, shared.matches.files, {
      name: 'costs',
      version: 1,
      from: async (id, signal) => {
        const review = await this.reviewOf(id, signal);
        return review && bothSides((side) => playOf(review, side));
      },
    });
  }

  /** By match, for those of the results in which the player's decisions have been weighed. */
  async of(player: string, results: CountedResult[], watch: Watch): Promise<Map<string, Play>> {
    const sides = new Map(
      results.flatMap((result) => {
        const side = seatOf(result, player);
        const canBeWeighed = !result.isKept && result.seats.length === 2 && result.seats[side].player === 'person';
        return canBeWeighed ? [[result.id, side] as const] : [];
      }),
    );
    const plays = await this.cache.of([...sides.keys()], watch);
    return new Map(
      [...sides].flatMap(([id, side]) => {
        const play = plays.get(id)?.[side];
        return play ? [[id, play] as const] : [];
      }),
    );
  }

  private async reviewOf(id: string, signal?: AbortSignal): Promise<Review | undefined> {
    const { reviews, data } = this.shared;
    if (!GAME_IDS.some((game) => gameOf(game).reviewsQuickly && idMatches(id, { game }))) return reviews.cached(id);
    // One review that fails must not take the other matches' figures with it.
    return reviews.of(id, 'background', { signal }).catch((error: unknown) => {
      if (error instanceof Refusal) throw error;
      return void data.logError(error);
    });
  }
}
