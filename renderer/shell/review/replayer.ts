import type { LogLine } from '../../../engine/core/game.ts';
import type { Replay } from '../../../preload/calls/history.ts';
import { Playback } from '../../ui/match/playback.ts';
import type { Stage, Table } from '../../ui/match/table.ts';
import { tempo } from '../../ui/motion.ts';

const PAUSE_MS = 250;
/** With animation off, playing still dwells on each position. */
const STILL_PAUSE_MS = 500;

/** Steps, plays and jumps through a stored match. */
export class Replayer {
  readonly last: number;
  readonly fullLog: LogLine[];
  playing = false;
  private playback: Playback;
  private timer?: number;
  /** How many lines the log has at each revision. */
  private readonly logLengths: number[] = [];

  constructor(
    readonly replay: Replay,
    readonly table: Table,
    private readonly changed: () => void,
  ) {
    this.last = replay.frames.length - 1;
    const lines = replay.frames.map(({ beats }) => beats.flatMap((beat) => beat.lines));
    for (const { length } of lines) this.logLengths.push(length + (this.logLengths.at(-1) ?? 0));
    this.fullLog = lines.flat();
    this.playback = this.playbackAt(this.last);
  }

  get revision(): number {
    return this.playback.position.revision;
  }

  get stage(): Stage {
    return this.playback.stage(this.replay.options);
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
    clearTimeout(this.timer);
    this.playback.stop();
  }

  private move(revision: number): void {
    if (revision === this.revision + 1 && this.playback.settled)
      return this.playback.play(this.replay.frames[revision]);
    this.playback.stop();
    this.playback = this.playbackAt(revision);
    this.refresh();
  }

  private playbackAt(revision: number): Playback {
    const { position, beats } = this.replay.frames[revision];
    const latest = beats.flatMap(({ event }) => (event === null ? [] : [event]));
    return new Playback(this.table, { position, latest, log: this.fullLog.slice(0, this.logLengths[revision]) }, () =>
      this.refresh(),
    );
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
