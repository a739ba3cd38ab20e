import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import type { Tally } from '../../engine/core/dice.ts';
import { addTally } from '../../engine/core/fairness.ts';
import { outcomeAt } from '../../engine/core/match.ts';
import { catchRefusal, ok, Refusal } from '../../engine/core/result.ts';
import { lonePerson, winnerOf } from '../../engine/core/seats.ts';
import { otherSide } from '../../engine/core/sides.ts';
import { GAME_IDS, gameOf } from '../../engine/games.ts';
import type { Watch } from '../analysis/worker-queue.ts';
import { cancellation } from '../analysis/messages.ts';
import type { Context } from '../context.ts';
import { parseJson, readIfPresent, writeOwn } from '../storage/disk.ts';
import type { MatchFiles } from '../storage/match-files.ts';
import { idMatches } from '../storage/match-id.ts';
import type { MatchRecord } from '../storage/match-record.ts';
import type { Reviews } from './reviews.ts';

/** Raise it when a digest's meaning changes; the cache is then worked out anew. */
const CACHE_VERSION = 1;
const WORST_KEPT = 5;

const digestSchema = z.object({
  /** The size of the match's file when this was made. */
  size: z.int(),
  game: z.enum(GAME_IDS),
  playedAt: z.int(),
  coached: z.boolean(),
  rolls: z.record(z.string(), z.record(z.string(), z.int())),
  /** Only for a match that counts in the statistics. */
  result: z.object({ opponent: z.string(), score: z.enum(['won', 'drawn', 'lost']), side: z.int() }).optional(),
  /** Undefined until reviewed; null where no decision can be graded. */
  play: z.object({ cost: z.number(), worst: z.array(z.object({ revision: z.int(), cost: z.number() })) }).nullish(),
});
export type Digest = z.infer<typeof digestSchema>;

const cacheSchema = z.object({ version: z.literal(CACHE_VERSION), digests: z.record(z.string(), digestSchema) });

function digestOf({ header, steps }: MatchRecord, size: number): Digest {
  const game = gameOf(header.game);
  const last = steps[steps.length - 1];
  const rolls: Tally = {};
  const { seats, uncounted } = game.summary(last.state);
  if (!uncounted) for (const step of steps) addTally(rolls, step.rolls);
  const digest = { size, game: header.game, playedAt: last.at, coached: last.coached, rolls };

  const person = lonePerson(seats);
  const outcome = outcomeAt(game, last);
  if (!outcome || uncounted || header.origin !== 'played' || (person === null && seats[1].player !== 'dice'))
    return { ...digest, play: null };
  const side = person ?? 0;
  const score = winnerOf(outcome) === side ? 'won' : outcome.placings[side] === 1 ? 'drawn' : 'lost';
  return {
    ...digest,
    result: { opponent: seats[otherSide(side)].player, score, side },
    play: person === null ? null : undefined,
  };
}

/** What the statistics need of each match played here, kept in a cache so that a match is read and reviewed once. */
export class Digests {
  private cached?: Map<string, Digest>;
  private isChanged = false;

  constructor(
    private readonly context: Context,
    private readonly files: MatchFiles,
    private readonly reviews: Reviews,
  ) {}

  async all(depth: 'counted' | 'reviewed', { signal, progress }: Required<Watch>): Promise<Map<string, Digest>> {
    const ids = [...this.files.ids('finished'), ...this.files.ids('unfinished')].filter(
      (id) => !idMatches(id, { origin: 'imported' }),
    );
    const current = new Map<string, Digest>();
    try {
      for (const [index, id] of ids.entries()) {
        if (index % 10 === 0) await setImmediate();
        if (index % Math.ceil(ids.length / 50) === 0) progress(index / ids.length);
        if (signal.aborted) throw cancellation();
        const digest = await this.refresh(id, depth, signal);
        if (digest) current.set(id, digest);
      }
      this.cached = new Map(current);
    } finally {
      this.saveCache();
    }
    return current;
  }

  private async refresh(id: string, depth: 'counted' | 'reviewed', signal: AbortSignal): Promise<Digest | undefined> {
    const cached = (this.cached ??= this.loadCache());
    const known = cached.get(id);
    const isDeepEnough = (digest: Digest): boolean => depth === 'counted' || digest.play !== undefined;
    if (known && known.size === this.files.size(id) && isDeepEnough(known)) return known;

    // The player has been alerted to a match that cannot be read; the rest still count.
    const record = catchRefusal(() => ok(this.files.read(id)));
    if (!record.ok) return undefined;
    const digest = digestOf(record.value, this.files.size(id));
    if (!isDeepEnough(digest)) digest.play = await this.gradePlay(id, digest, signal);
    cached.set(id, digest);
    this.isChanged = true;
    return digest;
  }

  private async gradePlay(id: string, { result }: Digest, signal: AbortSignal): Promise<Digest['play']> {
    const review = await this.reviews.of(id, 'background', { signal }).catch((error: unknown) => {
      if (error instanceof Refusal && error.problem.code === 'cancelled') throw error;
      this.context.data.logError(error);
      return undefined;
    });
    const own = review?.decisions.filter(({ side }) => side === result?.side) ?? [];
    if (own.length === 0) return review && null;
    const errors = own.filter(({ grade }) => grade).sort((a, b) => b.cost - a.cost);
    return {
      cost: own.reduce((sum, { cost }) => sum + cost, 0),
      worst: errors.slice(0, WORST_KEPT).map(({ revision, cost }) => ({ revision, cost })),
    };
  }

  private get cacheFile(): string {
    return path.join(this.context.data.cache, 'digests.json');
  }

  private loadCache(): Map<string, Digest> {
    let text = '';
    this.context.data.attempt(() => (text = readIfPresent(this.cacheFile)?.toString() ?? ''));
    return new Map(Object.entries(cacheSchema.safeParse(parseJson(text)).data?.digests ?? {}));
  }

  private saveCache(): void {
    if (!this.isChanged || this.context.stopping.aborted) return;
    this.isChanged = false;
    const cache = { version: CACHE_VERSION, digests: Object.fromEntries(this.cached ?? []) };
    this.context.data.attempt(() => writeOwn(this.cacheFile, JSON.stringify(cache)));
  }
}
