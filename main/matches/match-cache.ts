import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { rulesVersion } from '../../engine/core/game.ts';
import { Refusal } from '../../engine/core/result.ts';
import { GAME_IDS, gameOf } from '../../engine/games.ts';
import { cancellation } from '../analysis/messages.ts';
import type { Watch } from '../analysis/worker-queue.ts';
import type { Context } from '../context.ts';
import { readCache, writeCache } from '../storage/cache.ts';
import type { MatchFiles } from '../storage/match-files.ts';

/** The longest that other messages are kept waiting. */
const SLICE_MS = 8;

export interface Extract<T> {
  /** The name of the cache's file. */
  name: string;
  /** Raise it when `from` would answer differently. */
  version: number;
  /** Undefined if there is no answer yet, in which case it is asked again next time. */
  from(id: string, signal?: AbortSignal): T | undefined | Promise<T | undefined>;
}

/** `size` is that of the match's file when the value was taken. */
type Entries<T> = Map<string, { size: number; value: T }>;

export const allMatchIds = (files: MatchFiles): string[] => [...files.ids('finished'), ...files.ids('unfinished')];

/** One fact about each of many matches, so that a match is read for it only once. */
export class MatchCache<T> {
  private loaded?: Entries<T>;
  private isChanged = false;

  constructor(
    private readonly context: Pick<Context, 'data' | 'stopping'>,
    private readonly files: MatchFiles,
    private readonly extract: Extract<T>,
  ) {}

  /** By id, in the order given. A match that cannot be read is left out; the player has been alerted to it. */
  async of(ids: string[], { signal, progress }: Watch = {}): Promise<Map<string, T>> {
    const found = new Map<string, T>();
    let sliceStart = performance.now();
    try {
      for (const [index, id] of ids.entries()) {
        if (performance.now() - sliceStart > SLICE_MS) {
          progress?.(index / ids.length);
          await setImmediate();
          sliceStart = performance.now();
        }
        if (signal?.aborted || this.context.stopping.aborted) throw cancellation();
        const known = this.entries.get(id);
        const value = known?.size === this.files.size(id) ? known.value : await this.take(id, signal);
        if (value !== undefined) found.set(id, value);
      }
    } finally {
      this.save();
    }
    return found;
  }

  private async take(id: string, signal?: AbortSignal): Promise<T | undefined> {
    try {
      const size = this.files.size(id);
      const value = await this.extract.from(id, signal);
      if (value === undefined) return undefined;
      this.entries.set(id, { size, value });
      this.isChanged = true;
      return value;
    } catch (error) {
      if (error instanceof Refusal && error.problem.code !== 'cancelled') return undefined;
      throw error;
    }
  }

  private get file(): string {
    return path.join(this.context.data.cache, `${this.extract.name}.json.gz`);
  }

  private get key(): string {
    const games = GAME_IDS.map(gameOf).map((game) => `${rulesVersion(game)}.${game.reviewVersion ?? 1}`);
    return [this.extract.version, ...games].join(' ');
  }

  private get entries(): Entries<T> {
    return (this.loaded ??= new Map(readCache(this.file, this.key) as Entries<T> | undefined));
  }

  private save(): void {
    if (!this.isChanged || this.context.stopping.aborted) return;
    this.isChanged = false;
    const present = new Set(allMatchIds(this.files));
    const entries = [...this.entries].filter(([id]) => present.has(id));
    this.context.data.attempt(() => writeCache(this.file, this.key, entries));
  }
}
