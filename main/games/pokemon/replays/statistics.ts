// What the reviews of many replays say about each name in them.
import { nameKey, scoreOf } from '../../../../engine/core/seats.ts';
import { bothSides, SIDES, type Pair } from '../../../../engine/core/sides.ts';
import type { TeamDetails } from '../../../../engine/pokemon/teams/review/model.ts';
import type { ReplayPlay, ReplayPlayer } from '../../../../preload/games/replays.ts';
import type { Watch } from '../../../analysis/worker-queue.ts';
import { MatchCache } from '../../../matches/match-cache.ts';
import type { Shared } from '../../../shared.ts';
import type { ReplayShelf } from './shelf.ts';

type Figures = Pick<ReplayPlay, 'turns' | 'cost' | 'luck' | 'errors'> & { isCutShort: boolean };

export class ReplayStatistics {
  private readonly figures: MatchCache<Pair<Figures>>;

  constructor(
    private readonly shared: Shared,
    private readonly shelf: ReplayShelf,
  ) {
    const from = (id: string): Pair<Figures> | undefined => this.figuresOf(id);
    this.figures = new MatchCache(shared, shared.matches.files, { name: 'replays', version: 1, from });
  }

  async players(watch: Watch): Promise<ReplayPlayer[]> {
    const ids = this.shelf.ids.sort();
    const listings = await this.shared.players.listings(ids, watch);
    const reviewed = await this.figures.of(ids, watch);
    const players = new Map<string, ReplayPlayer>();
    for (const { id, seats, outcome, playedAt } of listings) {
      for (const side of SIDES) {
        const { name } = seats[side];
        const player = players.get(nameKey(name)) ?? { name, replays: 0, plays: [] };
        players.set(nameKey(name), player);
        player.replays++;
        const found = reviewed.get(id)?.[side];
        if (!found) continue;
        const { isCutShort, ...figures } = found;
        player.plays.push({ id, playedAt, score: outcome && !isCutShort ? scoreOf(outcome, side) : null, ...figures });
      }
    }
    return [...players.values()].sort((a, b) => b.replays - a.replays);
  }

  /** Newest first. Each review is kept as it ends, so stopping loses at most one. */
  async reviewAll(name: string, { signal, progress }: Watch): Promise<void> {
    const { players, reviews } = this.shared;
    const listings = await players.listings(this.shelf.ids.sort().reverse(), { signal });
    const own = listings.filter(({ seats }) => seats.some((seat) => nameKey(seat.name) === nameKey(name)));
    const ids = own.map(({ id }) => id);
    const done = await this.figures.of(ids, { signal });
    const left = ids.filter((id) => !done.has(id));
    for (const [index, id] of left.entries())
      await reviews.of(id, 'background', { signal, progress: (share) => progress?.((index + share) / left.length) });
  }

  private figuresOf(id: string): Pair<Figures> | undefined {
    const review = this.shared.reviews.cached(id);
    if (!review) return undefined;
    const { errorKinds, isCutShort = false } = review.details as TeamDetails;
    return bothSides((side) => {
      const { cost, luck } = review.players[side];
      return { turns: review.points.length - 1, cost, luck, errors: errorKinds[side], isCutShort };
    });
  }
}
