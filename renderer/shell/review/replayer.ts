import type { LogLine } from '../../../engine/core/game.ts';
import type { Replay } from '../../../preload/calls/history.ts';
import type { MatchUpdate, Position } from '../../../preload/calls/matches.ts';
import { loadTable } from '../../games/index.ts';
import { attempt, request } from '../../ui/bridge.ts';
import { Playback } from '../../ui/match/playback.ts';
import type { Stage, Table } from '../../ui/match/table.ts';
import { tempo } from '../../ui/motion.ts';

const PAGES_KEPT = 4;
const PAUSE_MS = 250;
/** With animation off, playing still dwells on each position. */
const STILL_PAUSE_MS = 500;

/** Steps, plays and jumps through a stored match. */
export class Replayer {
  readonly last: number;
  playing = false;
  private playback: Playback;
  private timer?: number;
  private isFetching = false;
  private isClosed = false;
  /** The revision last asked for, whose page may still be on its way. */
  private wanted: number;
  private readonly pages = new Map<number, MatchUpdate[]>();

  /** Starts at the end, unless `start` is a revision. */
  static async open(id: string, start: number, changed: () => void): Promise<Replayer> {
    const replay = await request('history.replay', { id });
    const revision = Number.isInteger(start) ? Math.max(0, Math.min(replay.last, start)) : replay.last;
    const page = Math.floor(revision / replay.framesOnPage);
    const shown = page === 0 ? replay : await request('history.replay', { id, page });
    return new Replayer(shown, await loadTable(replay.game), revision, changed);
  }

  private constructor(
    readonly replay: Replay,
    readonly table: Table,
    revision: number,
    private readonly changed: () => void,
  ) {
    this.last = replay.last;
    this.wanted = revision;
    this.pages.set(this.pageOf(revision), replay.frames);
    this.playback = this.playbackAt(replay.frames[revision % replay.framesOnPage]);
  }

  get position(): Position {
    return this.playback.position;
  }

  get revision(): number {
    return this.playback.position.revision;
  }

  get stage(): Stage {
    return this.playback.stage(this.replay);
  }

  get log(): LogLine[] {
    return this.playback.log;
  }

  /** One step forward is acted out; any other move is a jump. */
  goTo(wanted: number): void {
    const revision = Math.max(0, Math.min(this.last, wanted));
    this.playing = false;
    this.move(revision);
  }

  togglePlay(): void {
    this.playing = !this.playing && this.last > 0;
    if (this.playing) this.move(this.revision === this.last ? 0 : this.revision + 1);
    else this.refresh();
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.playback.stop();
  }

  private pageOf(revision: number): number {
    return Math.floor(revision / this.replay.framesOnPage);
  }

  private move(revision: number): void {
    this.wanted = revision;
    const frames = this.pages.get(this.pageOf(revision));
    const frame = frames?.[revision % this.replay.framesOnPage];
    if (!frame) return void (frames ?? this.fetch(this.pageOf(revision)));
    if (revision === this.revision + 1 && this.playback.settled) return this.playback.play(frame);
    this.playback.stop();
    this.playback = this.playbackAt(frame);
    this.refresh();
  }

  /** One page at a time, so that dragging the slider does not queue every page that it passes. */
  private async fetch(page: number): Promise<void> {
    if (this.isFetching) return;
    this.isFetching = true;
    const answer = await attempt('history.replay', { id: this.replay.id, page });
    this.isFetching = false;
    if (!answer || this.isClosed) return;
    if (this.pages.size >= PAGES_KEPT) this.pages.delete([...this.pages.keys()][0]);
    this.pages.set(page, answer.frames);
    this.move(this.wanted);
  }

  private playbackAt({ position, beats }: MatchUpdate): Playback {
    const latest = beats.flatMap(({ event }) => (event === null ? [] : [event]));
    const log = this.replay.log.slice(0, this.replay.logLengths[position.revision]);
    return new Playback(this.table, { position, latest, log }, () => this.refresh());
  }

  private refresh(): void {
    clearTimeout(this.timer);
    if (this.playback.settled && this.revision === this.last) this.playing = false;
    if (this.playback.settled && this.playing) {
      this.timer = window.setTimeout(() => this.move(this.revision + 1), PAUSE_MS * tempo() || STILL_PAUSE_MS);
    }
    this.changed();
  }
}
