// Turns a score into samples. It needs no audio device, so a test hears exactly what a player does.
import type { Note } from './scores.ts';

export const SAMPLE_RATE = 48_000;
/** The root mean square of every sound's loudest stretch. */
const LOUDNESS = 0.03;
const STRETCH = SAMPLE_RATE / 5;
/** A note that started at once would click. */
const ATTACK_SECONDS = 0.004;
const DECAY = 5;

/** Gives the next sample at a pitch. */
type Voice = (pitch: number) => number;

const SHAPES = {
  sine: Math.sin,
  triangle: (angle: number) => Math.asin(Math.sin(angle)) / (Math.PI / 2),
  reed: (angle: number) => Math.tanh(3 * Math.sin(angle)),
};

function tone(shape: (angle: number) => number): Voice {
  let angle = 0;
  return (pitch) => shape((angle += (2 * Math.PI * pitch) / SAMPLE_RATE));
}

/** White noise through a band-pass filter, the same every time. */
function hiss(): Voice {
  let seed = 1;
  let low = 0;
  let band = 0;
  return (pitch) => {
    seed = (seed * 16_807) % 2_147_483_647;
    const step = (2 * Math.PI * pitch) / SAMPLE_RATE;
    low += step * band;
    band += step * (seed / 2 ** 30 - 1 - low - band / 2);
    return band / Math.sqrt(step);
  };
}

function addNote(samples: Float32Array, { wave, pitch, to = pitch, start, length, volume = 1 }: Note): void {
  const voice = wave === 'noise' ? hiss() : tone(SHAPES[wave]);
  const first = Math.floor(start * SAMPLE_RATE);
  const count = Math.floor(length * SAMPLE_RATE);
  for (let index = 0; index < count; index++) {
    const share = index / count;
    const attack = Math.min(1, index / (ATTACK_SECONDS * SAMPLE_RATE));
    const envelope = attack * (Math.exp(-DECAY * share ** 2) - Math.exp(-DECAY));
    samples[first + index] += volume * envelope * voice(pitch * (to / pitch) ** share);
  }
}

function loudestStretch(samples: Float32Array): number {
  let energy = 0;
  let most = 0;
  samples.forEach((sample, index) => {
    energy += sample ** 2 - (index < STRETCH ? 0 : samples[index - STRETCH] ** 2);
    most = Math.max(most, energy);
  });
  return Math.sqrt(most / STRETCH);
}

export function renderScore(notes: Note[]): Float32Array<ArrayBuffer> {
  const seconds = Math.max(...notes.map(({ start, length }) => start + length));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  for (const note of notes) addNote(samples, note);
  const gain = LOUDNESS / loudestStretch(samples);
  return samples.map((sample) => sample * gain);
}
