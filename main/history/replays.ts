import type { Replay } from '../../preload/calls/history.ts';
import { replayOf } from '../matches/present.ts';
import type { MatchFiles } from '../storage/match-files.ts';
import type { MatchRecord } from '../storage/match-record.ts';

const KEPT_MS = 60_000;

/** A match of several pages is kept for a minute after each, because reading it takes seconds. */
export class Replays {
  private kept?: { key: string; record: MatchRecord; timer: NodeJS.Timeout };

  constructor(private readonly files: MatchFiles) {}

  page(id: string, page: number): Replay {
    const key = `${id} ${this.files.writtenAt(id)}`;
    const record = this.kept?.key === key ? this.kept.record : this.files.read(id);
    const replay = replayOf(id, record, page);
    clearTimeout(this.kept?.timer);
    const isLong = replay.last >= replay.framesOnPage;
    this.kept = isLong ? { key, record, timer: setTimeout(() => (this.kept = undefined), KEPT_MS).unref() } : undefined;
    return replay;
  }
}
