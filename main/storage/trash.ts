import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { z, type ZodType } from 'zod';
import { Refusal } from '../../engine/core/result.ts';
import type { DeletedThing } from '../../preload/calls/trash.ts';
import type { DataFolder } from './data-folder.ts';
import { onDisk, parseJson, readIfPresent, writeOwn, namesIn } from './disk.ts';

const DAY_MS = 86_400_000;
const KEPT_MS = 30 * DAY_MS;
/** Nothing goes until this long after a start that found it too old, so a clock that is wrong for a while loses nothing. */
const GRACE_MS = 7 * DAY_MS;

export interface TrashKind<Kept> {
  /** Stored, so it never changes. */
  name: string;
  /** As in "Character". */
  title: string;
  /** It must go on reading what earlier releases kept. */
  schema: ZodType<Kept>;
  /** Throws a Refusal if there is no room. A restored backup may have brought the thing back already. */
  putBack(kept: Kept): void;
  /** Removes whatever else was kept for it. */
  expire?(kept: Kept): void;
}

/** The part of the trash that holds one kind of thing. */
export interface Bin<Kept> {
  /** Keeps the thing first and then calls `remove`, so that no crash can lose it. */
  discard<T>(thing: { id: string; name: string; kept: Kept }, remove: () => T): T;
  restore(id: string): void;
  contents(): Kept[];
}

const entrySchema = z.object({
  kind: z.string(),
  id: z.string(),
  name: z.string(),
  at: z.int(),
  /** When a start first found it too old. */
  overdueAt: z.int().optional(),
  kept: z.unknown(),
});
type Entry = z.infer<typeof entrySchema>;

/** "Recently deleted": one file for each thing, for at least 30 days. */
export class Trash {
  private readonly kinds = new Map<string, TrashKind<unknown>>();

  constructor(
    private readonly data: DataFolder,
    private readonly now: () => number,
  ) {}

  bin<Kept>(kind: TrashKind<Kept>): Bin<Kept> {
    this.kinds.set(kind.name, kind);
    return {
      discard: (thing, remove) => this.discard({ ...thing, kind: kind.name, at: this.now() }, remove),
      restore: (id) => this.restore(kind.name, id),
      contents: () =>
        this.entries().flatMap((entry) =>
          entry.kind === kind.name ? (kind.schema.safeParse(entry.kept).data ?? []) : [],
        ),
    };
  }

  list(): DeletedThing[] {
    return this.entries()
      .sort((a, b) => b.at - a.at)
      .flatMap(({ kind, id, name, at, overdueAt }) => {
        const title = this.kinds.get(kind)?.title;
        const keptUntil = overdueAt === undefined ? at + KEPT_MS : overdueAt + GRACE_MS;
        return title ? [{ kind, id, name, title, deletedAt: at, keptUntil }] : [];
      });
  }

  restore(name: string, id: string): void {
    const kind = this.kinds.get(name);
    const file = this.fileOf(name, id);
    const entry = this.read(file);
    if (!kind || !entry) throw new Refusal('stale', 'That is no longer among the recently deleted.');
    const kept = kind.schema.safeParse(entry.kept);
    if (!kept.success) throw new Refusal('damaged', `What was kept of ${entry.name} is damaged.`);
    kind.putBack(kept.data);
    this.data.attempt(() => fs.rmSync(file));
  }

  /** At start-up: ends the chance to bring back what has grown too old. */
  purge(): void {
    const now = this.now();
    for (const entry of this.entries()) {
      const kind = this.kinds.get(entry.kind);
      if (!kind) continue;
      const file = this.fileOf(entry.kind, entry.id);
      const overdueAt = now < entry.at + KEPT_MS ? undefined : Math.min(entry.overdueAt ?? now, now);
      if (overdueAt !== undefined && now >= overdueAt + GRACE_MS) {
        const { success, data } = kind.schema.safeParse(entry.kept);
        if (success) kind.expire?.(data);
        fs.rmSync(file);
      } else if (overdueAt !== entry.overdueAt) writeOwn(file, JSON.stringify({ ...entry, overdueAt }));
    }
  }

  private discard<T>(entry: Entry, remove: () => T): T {
    const file = this.fileOf(entry.kind, entry.id);
    onDisk(`${entry.name} was not deleted`, () => writeOwn(file, JSON.stringify(entry)));
    try {
      return remove();
    } catch (error) {
      this.data.attempt(() => fs.rmSync(file));
      throw error;
    }
  }

  private entries(): Entry[] {
    const { deleted } = this.data;
    return namesIn(deleted)
      .filter((name) => name.endsWith('.json'))
      .flatMap((name) => this.read(path.join(deleted, name)) ?? []);
  }

  private read(file: string): Entry | undefined {
    return entrySchema.safeParse(parseJson(readIfPresent(file)?.toString() ?? '')).data;
  }

  /** A hash, because the id comes from a screen. */
  private fileOf(kind: string, id: string): string {
    return path.join(this.data.deleted, `${createHash('sha256').update(`${kind}/${id}`).digest('hex')}.json`);
  }
}
