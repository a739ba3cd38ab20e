import type { LitElement, ReactiveController } from 'lit';

/**
 * Without a graphics card each frame a second takes about 0.6% of a core. The resting ones are a little longer than a sixth and a
 * quarter of a second, so that a Classic tick, which is painted anyway, comes in time to stand in for one.
 */
const FRAME_MS = { smooth: 1000 / 60, resting: 175, calm: 265 };
const SMOOTH_AFTER_INPUT_MS = 2500;

let touchedAt = -Infinity;
for (const type of ['pointermove', 'pointerdown', 'keydown']) {
  addEventListener(type, () => (touchedAt = performance.now()), { capture: true, passive: true });
}

export type Liveliness = keyof typeof FRAME_MS;

/** Moves an element's paused CSS loops on: smoothly while the player is at the controls, and by few frames otherwise. */
export class Frames implements ReactiveController {
  private timer?: number;
  private drawnAt = 0;

  constructor(private readonly host: LitElement & { still: boolean; liveliness: Liveliness }) {}

  hostConnected(): void {
    this.drawnAt = performance.now();
    this.draw();
  }

  hostUpdated(): void {
    if (this.host.isConnected) this.draw();
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }

  private readonly draw = (): void => {
    const now = performance.now();
    const loops = this.host.still || document.hidden ? [] : (this.host.shadowRoot?.getAnimations() ?? []);
    for (const loop of loops.filter((animation) => animation instanceof CSSAnimation)) {
      loop.currentTime = Number(loop.currentTime) + now - this.drawnAt;
    }
    this.drawnAt = now;
    clearTimeout(this.timer);
    const liveliness = now < touchedAt + SMOOTH_AFTER_INPUT_MS ? 'smooth' : this.host.liveliness;
    this.timer = window.setTimeout(this.draw, FRAME_MS[liveliness]);
  };
}
