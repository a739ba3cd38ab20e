// A machine as boxes, arrows and words, ready for a screen or a file to paint.
import { bestBy } from '../../core/numbers.ts';
import { capitalize } from '../../core/words.ts';
import { abbreviateCondition, describeAction, describeCondition } from '../row-words.ts';
import { actionOf, statesOf, type Action, type Machine } from '../rows.ts';
import type { Visit } from '../workshop/explore.ts';
import {
  arrowPath,
  centreOf,
  cornersOf,
  edgeOf,
  lengthOf,
  LOOP_HEIGHT,
  loopPath,
  segmentBetween,
  type Point,
  type Rectangle,
  type Segment,
} from './geometry.ts';
import { LABEL_SIZE, labelAt, placeLabel, textWidth, type Label, type Obstacles } from './labels.ts';

const NAME_SIZE = 15;
const BOX = { width: 84, height: 40 };
const NAME_LINE = 15;
const MARGIN = 5;

export interface Box extends Rectangle {
  state: string;
  /** Its name, with each line's place from the middle of the box. */
  lines: { text: string; y: number }[];
  action: Action | null;
  /** The action in words. */
  does: string;
}

export interface Arrow {
  from: string;
  to: string;
  path: string;
  /** The numbers of the rows that lead this way and, if there is room, their conditions. */
  label: Label;
}

export interface Diagram {
  frame: { left: number; top: number; width: number; height: number };
  sizes: { name: number; label: number };
  boxes: Box[];
  arrows: Arrow[];
  start: { state: string; dot: Point; path: string; label: Label };
  /** In words, in the order in which they are tried. */
  rows: { when: string; state: string; does: string }[];
}

/**
 * A screen's panel is small, so its arrows get brief words and long names take two lines. Paper has room for whole ones.
 * `spread` is how much the ring grows for each state past the fourth, and `widening` how much for wider boxes.
 */
const MEDIA = {
  screen: {
    radius: { x: 160, y: 92 },
    spread: { x: 0, y: 0.12 },
    widening: 0.35,
    longestLine: 84,
    words: [abbreviateCondition],
  },
  paper: {
    radius: { x: 310, y: 220 },
    spread: { x: 0.05, y: 0.05 },
    widening: 0.7,
    longestLine: Infinity,
    words: [describeCondition, abbreviateCondition],
  },
};
type Medium = keyof typeof MEDIA;

const widthOf = (lines: string[]): number => Math.max(...lines.map((line) => textWidth(line, NAME_SIZE)));

/** A long name breaks at its best space, or else in the middle. */
function linesOf(name: string, longestLine: number): string[] {
  if (widthOf([name]) <= longestLine) return [name];
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  const cutAt = (index: number): string[] =>
    [letters.slice(0, index), letters.slice(index)].map((part) => part.join('').trim());
  const atSpaces = letters.flatMap((letter, index) => (letter === ' ' ? [cutAt(index)] : []));
  if (atSpaces.length > 0) return bestBy(atSpaces, (lines) => -widthOf(lines));
  if (widthOf([name]) <= 1.2 * longestLine) return [name];
  const [first, second] = cutAt(Math.ceil(letters.length / 2));
  return [`${first}-`, second];
}

function placeBoxes(machine: Machine, medium: Medium): Box[] {
  const { radius, spread, widening, longestLine } = MEDIA[medium];
  const states = statesOf(machine);
  const names = states.map((state) => linesOf(capitalize(state), longestLine));
  const width = Math.max(BOX.width, widthOf(names.flat()) + 20);
  const extra = Math.max(0, states.length - 4);
  const ring = {
    x: (radius.x + (width - BOX.width) * widening) * (1 + extra * spread.x),
    y: radius.y * (1 + extra * spread.y),
  };
  return states.map((state, index) => {
    const action = actionOf(machine, state);
    const added = (names[index].length - 1) * NAME_LINE;
    return {
      ...centreOf(index, states.length, ring),
      width,
      height: BOX.height + added,
      angle: 0,
      state,
      lines: names[index].map((text, line) => ({ text, y: line * NAME_LINE - added / 2 - 2 })),
      action,
      does: describeAction(action),
    };
  });
}

/** Loops and the start go on the side of a box that faces away from the others. */
const outerSide = ({ y }: Point): number => (y > 0 ? 1 : -1);
const outward = ({ x, width }: Box): number => (x > 0 ? 1 : -1) * (width / 2 - 22);

function drawStart(box: Box): Diagram['start'] {
  const isBeside = box.y === 0;
  const side = isBeside ? 1 : outerSide(box);
  const tip = edgeOf(box, side, isBeside ? outward(box) : -Math.sign(outward(box)) * (box.width / 2 - 14));
  const dot = { x: tip.x, y: tip.y + side * (LOOP_HEIGHT - 2) };
  const label = labelAt({ x: dot.x - (isBeside ? 0 : Math.sign(outward(box)) * 8), y: dot.y + side * 11 }, 'start');
  return { state: box.state, dot, path: arrowPath([dot, tip]), label };
}

function drawLoop(box: Box, texts: string[], medium: Medium): Pick<Arrow, 'path' | 'label'> {
  const side = outerSide(box);
  const foot = edgeOf(box, side, outward(box));
  const text =
    texts.find((text) => textWidth(text, LABEL_SIZE) < 0.85 * MEDIA[medium].radius.x) ?? texts[texts.length - 1];
  // A long label reaches outward, away from the start.
  const reach = Math.max(0, textWidth(text, LABEL_SIZE) / 2 - 30) * Math.sign(outward(box));
  return {
    path: loopPath(foot, side),
    label: labelAt({ x: foot.x + reach, y: foot.y + side * (LOOP_HEIGHT + 9) }, text),
  };
}

function frameOf(shapes: Rectangle[]): Diagram['frame'] {
  const corners = shapes.flatMap(cornersOf);
  const xs = corners.map(({ x }) => x);
  const ys = corners.map(({ y }) => y);
  const left = Math.floor(Math.min(...xs)) - MARGIN;
  const top = Math.floor(Math.min(...ys)) - MARGIN;
  const right = Math.ceil(Math.max(...xs)) + MARGIN;
  const bottom = Math.ceil(Math.max(...ys)) + MARGIN;
  return { left, top, width: right - left, height: bottom - top };
}

/** It has only the arrows that a player can bring about, which `visits` tell. */
export function drawDiagram(machine: Machine, visits: Visit[], medium: Medium): Diagram {
  const boxes = placeBoxes(machine, medium);
  const links = boxes.flatMap((from) =>
    boxes.flatMap((to) => {
      const rows = [...machine.rows.entries()].filter(
        ([index, { state }]) =>
          state === to.state && visits.some(({ row, situation }) => row === index && situation.from === from.state),
      );
      const worded = MEDIA[medium].words.map((words) =>
        rows.map(([index, { when }]) => `${index + 1}: ${words({ ...when, from: undefined })}`).join('; '),
      );
      const texts = [...worded, rows.map(([index]) => index + 1).join(', ')];
      const segment: Segment | null = from === to ? null : segmentBetween(from, to);
      return rows.length > 0 ? [{ from, to, texts, segment }] : [];
    }),
  );

  const start = drawStart(boxes[statesOf(machine).indexOf(machine.start)]);
  const obstacles: Obstacles = {
    lines: links.flatMap(({ segment }) => (segment ? [segment] : [])),
    solids: [...boxes, start.label].map(cornersOf),
  };
  // Loops and short arrows first, since their words have the fewest places.
  const roomOn = (segment: Segment | null): number => (segment ? lengthOf(segment) : 0);
  links.sort((a, b) => roomOn(a.segment) - roomOn(b.segment));
  const arrows = links.map(({ from, to, texts, segment }) => {
    const drawn = segment
      ? { path: arrowPath(segment), label: placeLabel(segment, texts, obstacles) }
      : drawLoop(to, texts, medium);
    obstacles.solids.push(cornersOf(drawn.label));
    return { from: from.state, to: to.state, ...drawn };
  });

  return {
    frame: frameOf([...boxes, start.label, ...arrows.map(({ label }) => label)]),
    sizes: { name: NAME_SIZE, label: LABEL_SIZE },
    boxes,
    arrows,
    start,
    rows: machine.rows.map(({ when, state, action }) => ({
      when: describeCondition(when),
      state,
      does: describeAction(action),
    })),
  };
}
