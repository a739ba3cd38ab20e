import type { PuzzleDecision } from '../../engine/core/puzzle.ts';
import { Refusal } from '../../engine/core/result.ts';
import type { Review } from '../../engine/core/review-model.ts';
import { nameKey } from '../../engine/core/seats.ts';
import { bothSides, type Pair } from '../../engine/core/sides.ts';
import { GAME_IDS, gameOf } from '../../engine/games.ts';
import type { Watch } from '../analysis/worker-queue.ts';
import type { Context } from '../context.ts';
import { MatchCache } from '../matches/match-cache.ts';
import type { Matches } from '../matches/matches.ts';
import type { CountedResult, Players } from '../players/players.ts';
import { seatOf } from '../players/standings.ts';
import { idMatches } from '../storage/match-id.ts';
import type { Reviews } from './reviews.ts';

const WORST_KEPT = 5;

/** What one side's decisions cost in a match. */
export interface SideCosts {
  cost: number;
  /** Only errors that are sure enough to be set as puzzles. */
  worst: { revision: number; side: number; cost: number }[];
}

function costsOf({ decisions, exact }: Review, side: number): SideCosts | null {
  const own: PuzzleDecision[] = decisions.filter((decision) => decision.side === side);
  if (own.length === 0) return null;
  const errors = own.filter(({ grade, puzzleView }) => grade && (exact || puzzleView)).sort((a, b) => b.cost - a.cost);
  return {
    cost: own.reduce((sum, { cost }) => sum + cost, 0),
    worst: errors.slice(0, WORST_KEPT).map(({ revision, cost }) => ({ revision, side, cost })),
  };
}

const isQuick = (id: string): boolean =>
  GAME_IDS.some((game) => gameOf(game).reviewsQuickly && idMatches(id, { game }));

export interface CostsNeeds extends Pick<Context, 'data' | 'stopping'> {
  matches: Matches;
  players: Players;
  reviews: Reviews;
}

/** The costs of reviewed matches. A slow review is never started for them. */
export class Costs {
  private readonly cache: MatchCache<Pair<SideCosts | null>>;

  constructor(private readonly needs: CostsNeeds) {
    this.cache = new MatchCache(needs, needs.matches.files, {
      name: 'costs',
      version: 2,
      from: async (id, signal) => {
        const review = await this.reviewOf(id, signal);
        return review && bothSides((side) => costsOf(review, side));
      },
    });
  }

  /** By match, for those of the results in which the player's decisions have been weighed. */
  async of(player: string, results: CountedResult[], watch: Watch): Promise<Map<string, SideCosts>> {
    const sides = new Map(
      results.flatMap((result) => {
        const side = seatOf(result, player);
        const canBeWeighed = !result.isKept && result.seats.length === 2 && result.seats[side].player === 'person';
        return canBeWeighed ? [[result.id, side] as const] : [];
      }),
    );
    const costs = await this.cache.of([...sides.keys()], watch);
    return new Map(
      [...sides].flatMap(([id, side]) => {
        const own = costs.get(id)?.[side];
        return own ? [[id, own] as const] : [];
      }),
    );
  }

  /**
   * The same for reviewed matches that were played elsewhere, where the player may go by another name. They are taken to
   * be the seat with their name, or else the one whose name is in more of those matches, or else both.
   */
  async elsewhere(player: string, watch: Watch): Promise<[string, SideCosts][]> {
    const { matches, players } = this.needs;
    const ids = matches.files.ids('finished').filter((id) => idMatches(id, { origin: 'imported' }) && !isQuick(id));
    const listings = await players.listings(ids, watch);
    const costs = await this.cache.of(ids, watch);
    const counts = new Map([[nameKey(player), Infinity]]);
    for (const { name } of listings.flatMap(({ seats }) => seats))
      counts.set(nameKey(name), (counts.get(nameKey(name)) ?? 0) + 1);
    return listings.flatMap(({ id, seats }) => {
      const claims = seats.map((seat) => (seat.player === 'person' ? (counts.get(nameKey(seat.name)) ?? 0) : 0));
      return claims.flatMap((claim, side): [string, SideCosts][] => {
        const own = costs.get(id)?.[side];
        return own && claim > 0 && claim === Math.max(...claims) ? [[id, own]] : [];
      });
    });
  }

  private async reviewOf(id: string, signal?: AbortSignal): Promise<Review | undefined> {
    const { reviews, data } = this.needs;
    if (!isQuick(id)) return reviews.cached(id);
    // One review that fails must not take the other matches' figures with it.
    return reviews.of(id, 'background', { signal }).catch((error: unknown) => {
      if (error instanceof Refusal) throw error;
      return void data.logError(error);
    });
  }
}
