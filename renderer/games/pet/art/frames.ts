import type { LitElement, ReactiveController } from 'lit';

const SMOOTH_FRAME_MS = 1000 / 60;
/** Without a graphics card, drawing every frame takes nearly half of a core. */
const RESTING_FRAME_MS = 1000 / 8;
/** Longer than the slowest trick. */
const SMOOTH_FOR_MS = 5000;

let touchedAt = -Infinity;
for (const type of ['pointermove', 'pointerdown', 'keydown']) {
  addEventListener(type, () => (touchedAt = performance.now()), { capture: true, passive: true });
}

/** Moves an element's paused CSS loops on: smoothly while the player is at the controls, and by few frames otherwise. */
export class Frames implements ReactiveController {
  private timer?: number;
  private drawnAt = 0;

  constructor(private readonly host: LitElement & { still: boolean }) {}

  hostConnected(): void {
    this.drawnAt = performance.now();
    this.draw();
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
    this.timer = window.setTimeout(this.draw, now < touchedAt + SMOOTH_FOR_MS ? SMOOTH_FRAME_MS : RESTING_FRAME_MS);
  };
}
