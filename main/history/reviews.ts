import { rulesVersion } from '../../engine/core/game.ts';
import { outcomeAt } from '../../engine/core/match.ts';
import { Refusal } from '../../engine/core/result.ts';
import type { Review } from '../../engine/core/review-model.ts';
import { againstTheRest, lonePerson, type Seat } from '../../engine/core/seats.ts';
import { bothSides } from '../../engine/core/sides.ts';
import { verdict } from '../../engine/core/verdict.ts';
import { gameOf } from '../../engine/games.ts';
import type { Urgency } from '../../preload/calls/analysis.ts';
import type { MatchReview } from '../../preload/calls/history.ts';
import type { Watch } from '../analysis/worker-queue.ts';
import type { Context } from '../context.ts';
import { readCache, writeCache, reviewFile } from '../storage/cache.ts';
import type { MatchFiles } from '../storage/match-files.ts';
import type { MatchEnds } from '../storage/match-record.ts';

/** Raise it when the reviews of every game would come out differently. */
const VERSION = 1;

function keyOf({ header, last }: MatchEnds): string {
  const game = gameOf(header.game);
  return [VERSION, rulesVersion(game), game.reviewVersion ?? 1, last.revision].join('.');
}

function withVerdicts({ bySeat, ...review }: Review, seats: Seat[]): MatchReview {
  const told = bySeat?.map((own, seat) => withVerdicts(own, againstTheRest(seats, seat)));
  if (told) return { ...told[0], bySeat: told };
  return {
    ...review,
    verdicts: bothSides((side) => verdict(review, seats, side)),
    viewpoint: lonePerson(seats) === 1 ? 1 : 0,
  };
}

function present(review: Review, { header, last }: MatchEnds): MatchReview {
  return withVerdicts(review, gameOf(header.game).summary(last.state).seats);
}

/** Reviews of finished matches. Each is worked out once, and kept in the cache. */
export class Reviews {
  constructor(
    private readonly context: Pick<Context, 'analyst' | 'data' | 'stopping'>,
    private readonly files: MatchFiles,
  ) {}

  /** Only if it has been worked out already. */
  cached(id: string, ends = this.files.readEnds(id)): MatchReview | undefined {
    const review = readCache(reviewFile(this.context.data, id), keyOf(ends)) as Review | undefined;
    return review && present(review, ends);
  }

  async of(id: string, urgency: Urgency, { signal, progress }: Watch): Promise<MatchReview> {
    const ends = this.files.readEnds(id);
    if (!outcomeAt(gameOf(ends.header.game), ends.last))
      throw new Refusal('unfinished', 'A match is reviewed once it is over.');
    const known = this.cached(id, ends);
    if (known) return known;

    const { header, steps } = this.files.read(id);
    const { analyst, data, stopping } = this.context;
    const played = steps.map(({ state, action, events, gaveUp }) => ({ state, action, events, gaveUp }));
    const review = await analyst.run(
      urgency,
      'review',
      { game: header.game, steps: played },
      {
        signal,
        progress: (share, partial) => progress?.(share, partial ? present(partial as Review, ends) : undefined),
      },
    );
    if (review.points.some(({ chance }) => !Number.isFinite(chance)))
      throw new Refusal('impossible', 'This match holds a position that its rules cannot reach, so it has no review.');
    if (!stopping.aborted) data.attempt(() => writeCache(reviewFile(data, id), keyOf(ends), review));
    return present(review, ends);
  }
}
