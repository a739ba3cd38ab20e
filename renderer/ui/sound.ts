import { settings } from './settings.ts';
import { renderScore, SAMPLE_RATE } from './sounds/render.ts';
import { SCORES, type Sound } from './sounds/scores.ts';

export type { Sound };

/** An open audio device costs power even in silence. */
const IDLE_MS = 10_000;
const buffers = new Map<Sound, AudioBuffer>();
let audio: AudioContext | undefined;
let idleTimer: number | undefined;

export function playSound(sound: Sound): void {
  if (!settings.value.sound) return;
  // After the next paint: opening the audio device can take longer than a frame.
  requestAnimationFrame(() => setTimeout(() => start(sound)));
}

function bufferOf(sound: Sound): AudioBuffer {
  const known = buffers.get(sound);
  if (known) return known;
  const samples = renderScore(SCORES[sound]);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  buffers.set(sound, buffer);
  return buffer;
}

function start(sound: Sound): void {
  audio ??= new AudioContext();
  if (audio.state === 'closed') return;
  if (audio.state === 'suspended') void audio.resume();
  clearTimeout(idleTimer);
  idleTimer = window.setTimeout(() => void audio?.suspend(), IDLE_MS);
  const source = new AudioBufferSourceNode(audio, { buffer: bufferOf(sound) });
  source.connect(audio.destination);
  source.start();
}
