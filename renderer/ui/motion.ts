// The one place that decides how fast things move, from the setting and the system's reduced motion.
import { settings } from './settings.ts';

const PACES = { slow: 1.6, normal: 1, fast: 0.45, off: 0 };
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** How long events are dwelt on, as a multiple of normal. Reduced motion stills things but keeps the rhythm. */
export function tempo(): number {
  return PACES[settings.value.animation];
}

/** How long movements take, as a multiple of normal; 0 means that nothing moves. */
export function pace(): number {
  return reducedMotion.matches ? 0 : tempo();
}

export function animate(
  element: Element | null | undefined,
  frames: Keyframe[],
  ms: number,
  easing = 'ease-out',
): void {
  if (pace() > 0) element?.animate(frames, { duration: ms * pace(), easing });
}

/** A hit landing. */
export function shake(element: Element | null | undefined): void {
  const at = (x: number, brightness: number): Keyframe => ({
    translate: `${x}px 0`,
    filter: `brightness(${brightness})`,
  });
  animate(element, [at(0, 1), at(-8, 1.35), at(7, 0.85), at(-4, 1.1), at(0, 1)], 320);
}

/** An attacker's step toward its target and back. */
export function lunge(element: Element | null | undefined, x: number, y: number): void {
  animate(element, [{ translate: '0 0' }, { translate: `${x}px ${y}px`, offset: 0.35 }, { translate: '0 0' }], 320);
}

export function followMotionSettings(): void {
  const apply = (): void => {
    document.documentElement.style.setProperty('--pace', String(pace()));
    document.documentElement.style.setProperty('--loops', pace() > 0 ? 'running' : 'paused');
  };
  settings.subscribe(apply);
  reducedMotion.addEventListener('change', apply);
  apply();
}
