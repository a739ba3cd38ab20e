// A machine as boxes, arrows and words, ready for a screen or a file to paint.
import { abbreviateCondition, describeAction, describeCondition } from '../row-words.ts';
import { actionOf, statesOf, type Action, type Machine } from '../rows.ts';
import type { Visit } from '../workshop/explore.ts';
import {
  arrowPath,
  centreOf,
  cornersOf,
  edgeOf,
  LOOP_HEIGHT,
  loopPath,
  segmentBetween,
  type Point,
  type Rectangle,
  type Segment,
} from './geometry.ts';
import { LABEL_SIZE, labelAt, placeLabel, textWidth, type Label } from './labels.ts';

const NAME_SIZE = 15;
const BOX = { width: 84, height: 40 };
const MARGIN = 5;

export interface Box extends Rectangle {
  state: string;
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
 * A screen's panel is small, so its arrows get brief words. Paper has room for whole ones.
 * `spread` is how much the ring widens for each state past the fourth.
 */
const MEDIA = {
  screen: { radius: { x: 160, y: 92 }, spread: 0.2, words: [abbreviateCondition] },
  paper: { radius: { x: 310, y: 220 }, spread: 0.05, words: [describeCondition, abbreviateCondition] },
};
type Medium = keyof typeof MEDIA;

function placeBoxes(machine: Machine, medium: Medium): Box[] {
  const states = statesOf(machine);
  const width = Math.max(BOX.width, ...states.map((state) => textWidth(state, NAME_SIZE) + 20));
  const { x, y } = MEDIA[medium].radius;
  const spread = 1 + Math.max(0, states.length - 4) * MEDIA[medium].spread;
  const radius = { x: (x + (width - BOX.width) * 0.7) * spread, y: y * spread };
  return states.map((state, index) => {
    const action = actionOf(machine, state);
    return {
      ...centreOf(index, states.length, radius),
      ...BOX,
      width,
      angle: 0,
      state,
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
  const tip = edgeOf(box, side, isBeside ? outward(box) : -1.4 * outward(box));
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
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [xs, ys].map((values) => Math.floor(Math.min(...values)) - MARGIN);
  const [right, bottom] = [xs, ys].map((values) => Math.ceil(Math.max(...values)) + MARGIN);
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
  const obstacles = [...boxes.map(cornersOf), ...links.flatMap(({ segment }) => (segment ? [segment] : []))];
  obstacles.push(cornersOf(start.label));
  // Loops first, since their words have only one place.
  links.sort((a, b) => Number(b.from === b.to) - Number(a.from === a.to));
  const arrows = links.map(({ from, to, texts, segment }) => {
    const drawn = segment
      ? { path: arrowPath(segment), label: placeLabel(segment, texts, obstacles) }
      : drawLoop(to, texts, medium);
    obstacles.push(cornersOf(drawn.label));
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
