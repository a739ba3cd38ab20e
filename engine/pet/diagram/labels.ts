// Finds each arrow's words a place where they cover nothing.
import { bestBy, sumBy } from '../../core/numbers.ts';
import { angleOf, cornersOf, lengthOf, offset, overlap, type Point, type Rectangle, type Segment } from './geometry.ts';

export const LABEL_SIZE = 12;
const LABEL_HEIGHT = 13;
const STEP = 5;

export interface Label extends Rectangle {
  text: string;
}

/** An estimate on the generous side, since the engine has no fonts. */
export function textWidth(text: string, size: number): number {
  const ems = (letter: string): number =>
    /[ .,:;'!fijlrt1]/.test(letter)
      ? 0.33
      : /[mwMW@%]|[^\0-\u052f]/u.test(letter)
        ? 1
        : /\p{Lu}/u.test(letter)
          ? 0.74
          : 0.59;
  return Math.ceil(sumBy([...text], ems) * size);
}

export function labelAt({ x, y }: Point, text: string, angle = 0): Label {
  return { x, y, text, angle, width: textWidth(text, LABEL_SIZE), height: LABEL_HEIGHT };
}

/** Along the arrow's left, from its middle outward. Words are never upside down, and a lone digit is level. */
function placesBeside(segment: Segment, text: string): Label[] {
  const angle = angleOf(segment);
  const length = lengthOf(segment);
  const upright = text.length === 1 ? 0 : ((Math.round((angle * 180) / Math.PI) + 450) % 180) - 90;
  const steps = Math.max(0, Math.floor((length - textWidth(text, LABEL_SIZE)) / 2 / STEP));
  const shifts = Array.from({ length: 2 * steps + 1 }, (_, index) => Math.ceil(index / 2) * STEP * (-1) ** index);
  return shifts.map((shift) =>
    labelAt(offset(segment[0], angle, length / 2 + shift, LABEL_HEIGHT / 2 + 2), text, upright),
  );
}

/** What a label must keep off. Words are still readable across a line, but not across a box or other words. */
export interface Obstacles {
  lines: Segment[];
  solids: Point[][];
}

/** The first of `texts` that fits somewhere. If none does, the last goes where it covers least. */
export function placeLabel(segment: Segment, texts: string[], { lines, solids }: Obstacles): Label {
  const places = texts.flatMap((text) => placesBeside(segment, text));
  const harm = (label: Label): number => {
    const corners = cornersOf(label);
    const covered = (shapes: Point[][]): number => shapes.filter((shape) => overlap(corners, shape)).length;
    return covered(solids) * (lines.length + 1) + covered(lines);
  };
  const briefest = places.filter(({ text }) => text === texts.at(-1));
  return places.find((label) => harm(label) === 0) ?? bestBy(briefest, (label) => -harm(label));
}
