// What a figure is made of. `markup.ts` puts it together from the symbols in `drawings/`.

/** What shows on its face. */
export type Mood = 'calm' | 'blinking' | 'fierce' | 'hurt' | 'fallen' | 'glad';

/** A drawing's `<use href="#hat">` is filled with the symbol `hat-crown` if the figure's `hat` is `crown`, and left empty if it has none. */
export type Slot =
  | 'body'
  | 'head'
  | 'torso'
  | 'back'
  | 'tail'
  | 'weapon'
  | 'guard'
  | 'aura'
  | 'eye'
  | 'brow'
  | 'mouth'
  | 'nose'
  | 'ears'
  | 'marks'
  | 'beard'
  | 'hair'
  | 'hat'
  | 'horns';

/** A drawing names these as `var(--skin)`, `var(--skin-dark)` or `var(--skin-light)`. */
export type Paint =
  | 'skin'
  | 'belly'
  | 'hair'
  | 'cloth'
  | 'trim'
  | 'sleeve'
  | 'legs'
  | 'boots'
  | 'metal'
  | 'wood'
  | 'bone'
  | 'glow'
  | 'line'
  | 'ink';

export interface Figure {
  parts: Partial<Record<Slot, string>>;
  /** As `#rrggbb`. */
  paints: Partial<Record<Paint, string>>;
  /** How tall it is beside a hero, who is 1. */
  size: number;
}

/** The same figure with some things changed. */
export function varied(figure: Figure, changes: Partial<Figure>): Figure {
  return {
    parts: { ...figure.parts, ...changes.parts },
    paints: { ...figure.paints, ...changes.paints },
    size: changes.size ?? figure.size,
  };
}
