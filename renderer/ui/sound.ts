import { settings } from './settings.ts';

/** Pitch in hertz, then start and length in seconds. */
type Note = [number, number, number];

const SOUNDS = {
  roll: {
    wave: 'triangle',
    notes: [
      [620, 0, 0.03],
      [480, 0.06, 0.03],
      [700, 0.11, 0.03],
      [420, 0.18, 0.04],
    ],
  },
  hit: {
    wave: 'triangle',
    notes: [
      [190, 0, 0.09],
      [110, 0.03, 0.14],
    ],
  },
  miss: {
    wave: 'sine',
    notes: [
      [520, 0, 0.05],
      [400, 0.04, 0.07],
    ],
  },
  gain: {
    wave: 'sine',
    notes: [
      [660, 0, 0.1],
      [880, 0.08, 0.18],
    ],
  },
  loss: {
    wave: 'triangle',
    notes: [
      [260, 0, 0.14],
      [196, 0.13, 0.26],
    ],
  },
  win: {
    wave: 'sine',
    notes: [
      [523, 0, 0.14],
      [659, 0.12, 0.14],
      [784, 0.24, 0.14],
      [1047, 0.36, 0.4],
    ],
  },
} satisfies Record<string, { wave: OscillatorType; notes: Note[] }>;

export type Sound = keyof typeof SOUNDS;

const VOLUME = 0.07;
/** An open audio device costs power even in silence. */
const IDLE_MS = 10_000;
let audio: AudioContext | undefined;
let idleTimer: number | undefined;

export function playSound(sound: Sound): void {
  if (!settings.value.sound) return;
  // After the next paint: opening the audio device can take longer than a frame.
  requestAnimationFrame(() => setTimeout(() => synthesize(sound)));
}

function synthesize(sound: Sound): void {
  audio ??= new AudioContext();
  if (audio.state === 'closed') return;
  if (audio.state === 'suspended') void audio.resume();
  clearTimeout(idleTimer);
  idleTimer = window.setTimeout(() => void audio?.suspend(), IDLE_MS);
  const { wave, notes } = SOUNDS[sound];
  for (const [frequency, delay, length] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
