// One slow pulse for every figure on the screen. Without a graphics card, drawing each frame would take a fifth of a core.
import { pace } from '../motion.ts';

const PULSE_MS = 330;

const listeners = new Set<(pulse: number) => void>();
let timer: number | undefined;
let pulse = 0;

function beat(): void {
  if (document.hidden || pace() === 0) return;
  pulse++;
  for (const listener of listeners) listener(pulse);
}

/** Gives the function that stops it. */
export function onPulse(listener: (pulse: number) => void): () => void {
  if (listeners.size === 0) timer = window.setInterval(beat, PULSE_MS);
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) clearInterval(timer);
  };
}
