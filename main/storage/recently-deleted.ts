import { Refusal } from '../../engine/core/result.ts';

const MOST_KEPT = 20;

/** What is needed to undo the latest deletions from a store. It lasts until the app quits. */
export class RecentlyDeleted<Undo> {
  private kept: { id: string; undo: Undo }[] = [];

  /** `missing` is the message for an id that is not, or no longer, here. */
  constructor(private readonly missing: string) {}

  keep(id: string, undo: Undo): void {
    this.kept = [...this.kept, { id, undo }].slice(-MOST_KEPT);
  }

  /** If `putBack` throws, the deletion can still be undone later. */
  restore<T>(id: string, putBack: (undo: Undo) => T): T {
    const found = this.kept.find((deletion) => deletion.id === id);
    if (!found) throw new Refusal('stale', this.missing);
    const result = putBack(found.undo);
    this.kept = this.kept.filter((other) => other !== found);
    return result;
  }
}
