import type { Result } from '../../../engine/core/result.ts';
import type { MatchAt, MatchUpdate, OpenMatch, Position } from '../../../preload/calls/matches.ts';
import { call } from '../bridge.ts';
import { tempo } from '../motion.ts';
import { playSound } from '../sound.ts';
import { toast } from '../toasts.ts';
import { endingOf } from './ending.ts';
import { Playback } from './playback.ts';
import type { Controls, Stage, Table } from './table.ts';

/** The pause before the computer's move or the next automatic one, at normal speed. */
const PAUSE_MS = 420;
/** With animation off, autoplay still goes slowly enough to be stopped. */
const SHORTEST_AUTOPLAY_MS = 120;

const ENDING_SOUNDS = { won: 'win', lost: 'loss', drawn: 'draw' } as const;

interface Press {
  /** Null asks for the automatic action. */
  action: unknown;
  /** The view that the player was looking at. */
  shown: unknown;
}

/** Sends a match's actions to main, and sets the pace of the computer and of autoplay. */
export class LiveMatch {
  readonly playback: Playback;
  /** Why the computer or autoplay stopped, until the player tries again. */
  stalled = '';
  private autoplay = false;
  private waiting = false;
  private asking = false;
  private skipWanted = false;
  private closed = false;
  private hasEnded: boolean;
  /** A secret choice shows nothing, and so leaves nothing to pause over. */
  private wasSilent = false;
  private timer?: number;
  /** A press made before main had answered the last one. */
  private early?: Press;

  constructor(
    readonly match: OpenMatch,
    private readonly table: Table,
    private readonly host: { requestUpdate(): void; reload(): void },
  ) {
    this.hasEnded = match.position.outcome !== null;
    this.playback = new Playback(table, match, () => this.refresh());
    this.refresh();
  }

  get stage(): Stage {
    const stage = this.playback.stage(this.match);
    return { ...stage, controls: stage.outcome ? null : this.controls };
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
    this.playback.stop();
  }

  /** The match stands still while `ask` waits for the player. */
  async giveUp(ask: () => Promise<number | null>): Promise<void> {
    [this.autoplay, this.asking] = [false, true];
    this.playback.finish();
    const seat = await ask();
    this.asking = false;
    if (seat !== null && !this.playback.position.outcome)
      await this.send(call('match.giveUp', { ...this.at, seat }), true);
    else this.refresh();
  }

  resume(): void {
    this.stalled = '';
    this.refresh();
  }

  private get at(): MatchAt {
    return { id: this.match.id, revision: this.playback.position.revision };
  }

  private get controls(): Controls {
    const { settled, position } = this.playback;
    return {
      at: this.at,
      markCoached: () => void call('match.markCoached', { id: this.match.id }),
      canAct: settled && position.waitingFor === 'person',
      thinking: settled && position.waitingFor === 'computer',
      autoplay: this.autoplay,
      act: (action) => this.press({ action, shown: this.playback.shownView }),
      advance: () => this.press({ action: null, shown: this.playback.shownView }),
      skip: () => {
        this.skipWanted = true;
        this.playback.finish();
      },
      toggleAutoplay: () => {
        this.autoplay = !this.autoplay;
        this.refresh();
      },
    };
  }

  private press(press: Press): void {
    const { settled, position } = this.playback;
    if (this.waiting) this.early ??= position.waitingFor === 'person' ? press : undefined;
    else if (!settled) this.catchUpWith(press);
    else if (position.waitingFor === 'person') this.perform(press, false);
  }

  private catchUpWith(press: Press): void {
    this.playback.finish();
    const { view, seats, waitingFor, outcome } = this.playback.position;
    if (outcome || waitingFor !== 'person' || this.waiting || this.asking) return;
    const isOnePlayer = seats.filter(({ player }) => player === 'person').length <= 1;
    if (this.table.keepsChoice?.(press.shown, view, press.action) ?? isOnePlayer) this.perform(press, true);
  }

  private perform({ action }: Press, wasEarly: boolean): void {
    const answer =
      action === null ? call('match.advance', { ...this.at, all: false }) : call('match.act', { ...this.at, action });
    void this.send(answer, false, wasEarly);
  }

  private advance(all: boolean): Promise<void> {
    return this.send(call('match.advance', { ...this.at, all }), all);
  }

  private async send(answer: Promise<Result<MatchUpdate>>, atOnce = false, wasEarly = false): Promise<void> {
    this.waiting = true;
    clearTimeout(this.timer);
    const result = await answer;
    const { early } = this;
    [this.waiting, this.early] = [false, undefined];
    if (this.closed) return;
    if (result.ok) {
      this.wasSilent = result.value.beats.length === 0;
      this.playback.play(result.value, atOnce || this.skipWanted);
      return early && this.catchUpWith(early);
    }

    const { code, message } = result.error;
    const wasAutomatic = atOnce || this.autoplay || wasEarly;
    [this.autoplay, this.skipWanted] = [false, false];
    if (code === 'stale' || code === 'over') return this.host.reload();
    if (this.playback.position.waitingFor === 'computer') this.stalled = message;
    // Skipping or autoplay that reaches a person's choice has simply arrived, and an early press has found none.
    else if (code !== 'illegal' || !wasAutomatic) toast(message, { problem: true });
    this.refresh();
    // A refused press changed nothing, so one that waited behind it still stands.
    if (early && code === 'illegal') this.catchUpWith(early);
  }

  private soundEnding({ seats, outcome }: Position): void {
    if (!outcome || this.hasEnded) return;
    this.hasEnded = true;
    playSound(ENDING_SOUNDS[endingOf(seats, outcome)]);
  }

  private refresh(): void {
    this.host.requestUpdate();
    clearTimeout(this.timer);
    const { settled, position } = this.playback;
    if (settled) this.soundEnding(position);
    if (!settled || this.waiting || this.asking || this.closed || position.outcome || this.stalled) return;
    if (this.skipWanted) {
      this.skipWanted = false;
      void this.advance(true);
    } else if (position.waitingFor === 'computer' || this.autoplay) {
      const pause = Math.max(this.wasSilent ? 0 : PAUSE_MS * tempo(), this.autoplay ? SHORTEST_AUTOPLAY_MS : 0);
      this.timer = window.setTimeout(() => void this.advance(false), pause);
    }
  }
}
