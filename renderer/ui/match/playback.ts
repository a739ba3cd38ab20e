import type { LogLine } from '../../../engine/core/game.ts';
import type { Beat, MatchUpdate, Position } from '../../../preload/calls/matches.ts';
import { tempo } from '../motion.ts';
import { playSound } from '../sound.ts';
import type { Cue, Stage, Table } from './table.ts';

/** The queue of events between two positions, shown all at once, or one at a time with each cause before its effect. */
export class Playback {
  /** The position that the queue leads to. */
  position: Position;
  log: LogLine[];
  private view: unknown;
  private event: unknown;
  private beat = 0;
  private cause: Stage['cause'] = null;
  private queue: Beat[] = [];
  private timer?: number;

  constructor(
    private readonly table: Table,
    start: { position: Position; log: LogLine[]; latest: unknown[] },
    private readonly changed: () => void,
  ) {
    this.position = start.position;
    this.view = start.position.view;
    this.log = start.log;
    this.event = start.latest.at(-1) ?? null;
  }

  get settled(): boolean {
    return this.timer === undefined;
  }

  get shownView(): unknown {
    return this.view;
  }

  stage({ options, origin }: { options: unknown; origin: string }): Stage {
    const { view, event, beat, cause, settled, position } = this;
    return {
      options,
      seats: position.seats,
      isForReal: origin === 'played',
      view,
      event,
      beat,
      cause,
      settled,
      outcome: settled ? position.outcome : null,
      controls: null,
    };
  }

  play({ position, beats }: MatchUpdate, atOnce = false): void {
    this.stop();
    this.position = position;
    this.queue = [...this.queue, ...beats];
    if (atOnce || tempo() === 0) this.finish();
    else this.showNext();
  }

  finish(): void {
    this.stop();
    const sounds = this.show(this.queue.splice(0)).flatMap((event) => this.table.cue(event).sound ?? []);
    if (sounds.length > 0) playSound(sounds[sounds.length - 1]);
    this.view = this.position.view;
    this.changed();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.cause = null;
  }

  /** The first beat stays in the queue until its `causesShown` are all of them. */
  private showNext(causesShown = 0): void {
    if (this.queue.length === 0) return this.finish();
    const { event } = this.queue[0];
    if (event === null) {
      this.show(this.queue.splice(0, 1));
      return this.showNext();
    }
    const cue = this.table.cue(event);
    const cause = cue.causes?.at(causesShown);
    this.cause = cause ? { name: cause.name, event } : null;
    if (cause) return this.dwell(cause, () => this.showNext(causesShown + 1));
    this.show(this.queue.splice(0, 1));
    this.view = this.table.apply(this.view, event);
    this.dwell(cue, () => this.showNext());
  }

  private dwell({ ms, sound }: Cue, next: () => void): void {
    if (sound) playSound(sound);
    this.timer = window.setTimeout(next, ms * tempo());
    this.changed();
  }

  /** Logs the beats, and gives their events. */
  private show(beats: Beat[]): unknown[] {
    const events = beats.map(({ event }) => event).filter((event) => event !== null);
    if (beats.length > 0) this.log = this.log.concat(beats.flatMap(({ lines }) => lines));
    if (events.length > 0) [this.event, this.beat] = [events.at(-1), this.beat + 1];
    return events;
  }
}
