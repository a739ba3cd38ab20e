// How a move of each type looks and sounds: a handful of motes that travel to the target, and burst from it.
import { css, html, type TemplateResult } from 'lit';
import { animate } from '../../../ui/motion.ts';
import type { Sound } from '../../../ui/sound.ts';

const FILES = import.meta.glob<string>('./art/motes/*.svg', { eager: true, query: '?url', import: 'default' });

/** How long a move is on its way, at normal speed. */
export const FLIGHT_MS = 420;
const BURST_MS = 480;
const MOTES = 7;

/** In pixels from the target's centre: where its foe stands, and the size of a fighter. */
export interface Range {
  x: number;
  y: number;
  size: number;
}

/** The points through which one mote passes. `spread` runs from -1 to 1 over the motes. */
type Path = (range: Range, spread: number) => [x: number, y: number][];

const STEPS = [0, 0.2, 0.4, 0.6, 0.8, 1];

const PATHS = {
  stream: ({ x, y, size }, spread) => STEPS.map((t) => [x * (1 - t), y * (1 - t) + (t * spread * size) / 4]),
  wave: ({ x, y, size }, spread) =>
    STEPS.map((t) => [x * (1 - t), y * (1 - t) + (Math.sin(6 * t + 3 * spread) * size) / 4]),
  lob: ({ x, y, size }, spread) =>
    STEPS.map((t) => [x * (1 - t) + (t * spread * size) / 4, y * (1 - t) - 2 * size * t * (1 - t)]),
  fall: ({ size }, spread) => STEPS.map((t) => [(spread * size) / 2, -size * (1 - t * t)]),
  burrow: ({ x, y, size }, spread) =>
    STEPS.map((t) => [x * (1 - t) + (spread * size) / 4, y * (1 - t) + size * (0.45 - 0.3 * t ** 4)]),
  circle: ({ size }, spread) =>
    STEPS.map((t) => [
      Math.cos(2.7 * spread + 3 * t) * size * (0.8 - 0.6 * t),
      Math.sin(2.7 * spread + 3 * t) * size * (0.6 - 0.45 * t),
    ]),
} satisfies Record<string, Path>;

interface Effect {
  path: Path;
  sound: Sound;
  /** In degrees, over the flight. */
  spin?: number;
}

const EFFECTS: Record<string, Effect> = {
  Normal: { path: PATHS.stream, sound: 'hit', spin: 200 },
  Fire: { path: PATHS.stream, sound: 'fire' },
  Water: { path: PATHS.lob, sound: 'splash' },
  Electric: { path: PATHS.fall, sound: 'spark' },
  Grass: { path: PATHS.wave, sound: 'slash', spin: 540 },
  Ice: { path: PATHS.fall, sound: 'frost' },
  Fighting: { path: PATHS.stream, sound: 'smash' },
  Poison: { path: PATHS.lob, sound: 'poison' },
  Ground: { path: PATHS.burrow, sound: 'smash' },
  Flying: { path: PATHS.wave, sound: 'slash' },
  Psychic: { path: PATHS.circle, sound: 'spell' },
  Bug: { path: PATHS.stream, sound: 'slash' },
  Rock: { path: PATHS.fall, sound: 'smash', spin: 120 },
  Ghost: { path: PATHS.circle, sound: 'spell' },
  Dragon: { path: PATHS.wave, sound: 'roar' },
  Dark: { path: PATHS.circle, sound: 'slash', spin: 360 },
  Steel: { path: PATHS.stream, sound: 'smash', spin: 360 },
};

const knownType = (type = 'Normal'): string => (Object.hasOwn(EFFECTS, type) ? type : 'Normal');

/** The sound of a move of this type as it strikes. */
export const strikeSound = (type?: string): Sound => EFFECTS[knownType(type)].sound;

export const effectStyles = css`
  .mote {
    position: absolute;
    inset: 42% 35% 28%;
    z-index: 2;
    background: center / contain no-repeat;
    opacity: 0;
    pointer-events: none;
    forced-color-adjust: none;
  }
`;

export const motes = (): TemplateResult[] => Array.from({ length: MOTES }, () => html`<i class="mote"></i>`);

function moveMotes(
  spot: Element,
  type: string,
  ms: number,
  frames: (spread: number, index: number) => Keyframe[],
): void {
  spot.querySelectorAll<HTMLElement>('.mote').forEach((mote, index) => {
    for (const running of mote.getAnimations()) running.cancel();
    mote.style.backgroundImage = `url("${FILES[`./art/motes/${type.toLowerCase()}.svg`]}")`;
    animate(mote, frames((2 * index) / (MOTES - 1) - 1, index), ms, 'linear');
  });
}

/** The motes set out one after another, and the last arrives as the flight ends. */
export function fly(target: Element, range: Range, moveType?: string): void {
  const type = knownType(moveType);
  const { path, spin = 0 } = EFFECTS[type];
  moveMotes(target, type, FLIGHT_MS, (spread, index) => {
    const start = (0.4 * ((3 * index) % MOTES)) / MOTES;
    const points = path(range, spread).map(([x, y], step) => ({
      offset: start + 0.64 * STEPS[step],
      translate: `${x}px ${y}px`,
      rotate: `${spin * STEPS[step]}deg`,
      // Drawn flying to the right.
      scale: `${range.x > 0 ? -1 : 1} 1`,
      opacity: step === 0 ? 0 : 1,
    }));
    return [{ ...points[0], offset: 0 }, ...points, { ...points.at(-1), offset: 1 }];
  });
}

export function burst(target: Element, moveType?: string): void {
  const reach = target.clientWidth * 0.6;
  moveMotes(target, knownType(moveType), BURST_MS, (_spread, index) => {
    const angle = (2 * Math.PI * index) / MOTES;
    const at = (share: number): string => `${Math.sin(angle) * reach * share}px ${-Math.cos(angle) * reach * share}px`;
    return [
      { translate: at(0.1), scale: 1.2, opacity: 1 },
      { translate: at(0.8), scale: 1, opacity: 1, offset: 0.5 },
      { translate: at(1), scale: 0.4, opacity: 0 },
    ];
  });
}
