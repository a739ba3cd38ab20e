import type { LitElement, ReactiveController } from 'lit';

/** The rate at which cartoons are drawn. Without a graphics card, sixty frames a second take half of a core. */
const RESTING_FRAME_MS = 1000 / 12;
const SMOOTH_FRAME_MS = 1000 / 60;

/** Moves an element's paused CSS loops on, by few frames unless it asks to be `smooth`. */
export class Frames implements ReactiveController {
  private timer?: number;
  private drawnAt = 0;

  constructor(private readonly host: LitElement & { still: boolean; smooth: boolean }) {}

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
    this.timer = window.setTimeout(this.draw, this.host.smooth ? SMOOTH_FRAME_MS : RESTING_FRAME_MS);
  };
}
