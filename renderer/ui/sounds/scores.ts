// What each sound is made of. `render.ts` evens out their loudness, so only the balance within a sound is set here.

export interface Note {
  /** `noise` is a hiss that is centred on the pitch. */
  wave: 'sine' | 'triangle' | 'reed' | 'noise';
  /** In hertz. With `to`, it slides there. */
  pitch: number;
  to?: number;
  /** In seconds. */
  start: number;
  length: number;
  volume?: number;
}

/** Pitches one after another, `gap` seconds apart. */
function run(wave: Note['wave'], pitches: number[], gap: number, length: number, start = 0): Note[] {
  return pitches.map((pitch, index) => ({ wave, pitch, start: start + index * gap, length }));
}

function slide(wave: Note['wave'], pitch: number, to: number, length: number, start = 0, volume = 1): Note {
  return { wave, pitch, to, start, length, volume };
}

export const SCORES = {
  // Dice and choices
  roll: [...run('triangle', [620, 480, 700, 420], 0.06, 0.05), ...run('noise', [2200, 1700, 2500], 0.06, 0.03)],
  place: [slide('triangle', 420, 300, 0.14), slide('noise', 1500, 900, 0.04, 0, 0.6)],
  reveal: [slide('noise', 700, 2600, 0.14, 0, 0.8), ...run('triangle', [587, 880], 0, 0.22, 0.1)],

  // Blows
  swing: [slide('noise', 500, 1800, 0.24)],
  hit: [slide('triangle', 240, 110, 0.2), slide('noise', 1100, 500, 0.08)],
  smash: [slide('reed', 150, 55, 0.42), slide('noise', 900, 220, 0.3)],
  slash: [slide('noise', 3200, 1300, 0.18), slide('triangle', 330, 180, 0.14, 0.03)],
  spell: [slide('sine', 500, 1500, 0.26), slide('sine', 750, 2250, 0.26, 0.04, 0.6)],
  fire: [slide('noise', 350, 900, 0.45), slide('reed', 110, 80, 0.35, 0, 0.4)],
  frost: run('sine', [1976, 1568, 2349, 1760], 0.05, 0.16),
  spark: [slide('reed', 1300, 400, 0.09), slide('reed', 1500, 300, 0.16, 0.07)],
  splash: [slide('noise', 1800, 500, 0.3), slide('sine', 300, 900, 0.12, 0.02, 0.5)],
  poison: [0, 0.08, 0.17].map((start) => slide('sine', 240 + start * 500, 460 + start * 500, 0.11, start)),
  miss: [slide('sine', 620, 330, 0.2)],
  guard: [slide('triangle', 294, 392, 0.14), ...run('triangle', [392, 587], 0, 0.26, 0.1)],
  block: [...run('sine', [830, 1245, 1990], 0, 0.24), slide('noise', 2600, 2000, 0.04)],
  fall: [slide('triangle', 440, 110, 0.45), slide('noise', 300, 150, 0.16, 0.36)],

  // What is gained and lost
  heal: run('sine', [523, 659, 784], 0.07, 0.28),
  boost: [slide('triangle', 330, 660, 0.16), slide('triangle', 440, 880, 0.2, 0.11)],
  weaken: [slide('triangle', 660, 440, 0.16), slide('triangle', 494, 294, 0.22, 0.11)],
  sleep: run('sine', [587, 494, 392], 0.16, 0.32),
  roar: [slide('reed', 95, 150, 0.35), slide('reed', 150, 70, 0.5, 0.2), slide('noise', 450, 300, 0.6, 0, 0.7)],
  gain: run('sine', [660, 880], 0.08, 0.2),
  coins: run('triangle', [1319, 1760, 1568, 2093], 0.055, 0.14),
  bust: [slide('reed', 311, 294, 0.2), slide('reed', 277, 196, 0.42, 0.18)],
  level: [...run('triangle', [392, 523, 659], 0.07, 0.14), ...run('triangle', [784, 1047], 0, 0.45, 0.22)],

  // Animals
  oink: [slide('reed', 190, 330, 0.08), slide('reed', 340, 200, 0.13, 0.07), slide('noise', 900, 600, 0.16, 0, 0.35)],
  whimper: [0, 0.11, 0.22].map((start) => slide('reed', 560 + start * 400, 700 + start * 600, 0.1, start)),
  squeal: [
    slide('reed', 700, 1150, 0.14),
    slide('reed', 1150, 260, 0.42, 0.12),
    slide('triangle', 150, 60, 0.18, 0.52),
  ],

  // Endings
  win: [...run('sine', [523, 659, 784], 0.12, 0.2), ...run('sine', [784, 1047], 0, 0.6, 0.36)],
  loss: [...run('triangle', [294, 262], 0.15, 0.22), slide('triangle', 196, 185, 0.5, 0.3)],
  draw: run('triangle', [440, 392, 440], 0.15, 0.26),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SCORES;
