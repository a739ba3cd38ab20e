// Where the diagram's boxes and arrows go.
export interface Point {
  x: number;
  y: number;
}

/** About its centre, turned by `angle` degrees. */
export interface Rectangle extends Point {
  width: number;
  height: number;
  angle: number;
}

export type Segment = [tail: Point, tip: Point];

const GAP = 3;
const ARROW_GAP = 5;
const HEAD = 7;
export const LOOP_HEIGHT = 17;

const round = (value: number): number => Math.round(value * 10) / 10;
const at = ({ x, y }: Point): string => `${round(x)} ${round(y)}`;
export const angleOf = ([tail, tip]: Segment): number => Math.atan2(tip.y - tail.y, tip.x - tail.x);
export const lengthOf = ([tail, tip]: Segment): number => Math.hypot(tip.x - tail.x, tip.y - tail.y);

/** `ahead` in the direction of `angle`, in radians, and `aside` to the left of it. */
export function offset({ x, y }: Point, angle: number, ahead: number, aside = 0): Point {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return { x: round(x + ahead * cos + aside * sin), y: round(y + ahead * sin - aside * cos) };
}

/** Clockwise from the top left, on an ellipse round the origin. */
export function centreOf(index: number, count: number, radius: Point): Point {
  const angle = 2 * Math.PI * ((index - 0.5) / count - 1 / 4);
  return count === 1 ? { x: 0, y: 0 } : { x: round(radius.x * Math.cos(angle)), y: round(radius.y * Math.sin(angle)) };
}

function headAt(tip: Point, angle: number): string {
  return `M${at(offset(tip, angle + 0.45, -HEAD))}L${at(tip)}L${at(offset(tip, angle - 0.45, -HEAD))}`;
}

export function arrowPath(segment: Segment): string {
  return `M${at(segment[0])}L${at(segment[1])}${headAt(segment[1], angleOf(segment))}`;
}

/** Where a ray from `start`, inside the box, comes clear of it. */
function exit(box: Rectangle, start: Point, angle: number): Point {
  const reach = (size: number, from: number, along: number): number =>
    (size / 2 + GAP - from * Math.sign(along)) / Math.abs(along);
  const across = reach(box.width, start.x - box.x, Math.cos(angle));
  return offset(start, angle, Math.min(across, reach(box.height, start.y - box.y, Math.sin(angle))));
}

/** Each arrow keeps to its left, so that the one coming back does not cover it. */
export function segmentBetween(from: Rectangle, to: Rectangle): Segment {
  const angle = angleOf([from, to]);
  return [
    exit(from, offset(from, angle, 0, ARROW_GAP), angle),
    exit(to, offset(to, angle, 0, ARROW_GAP), angle + Math.PI),
  ];
}

/** A point just off a box's top edge (`side` -1) or bottom edge (1), `shift` from its middle. */
export function edgeOf(box: Rectangle, side: number, shift: number): Point {
  return { x: box.x + shift, y: box.y + side * (box.height / 2 + GAP) };
}

export function loopPath({ x, y }: Point, side: number): string {
  const far = y + (side * LOOP_HEIGHT * 4) / 3;
  const bend = { x: x + 20, y: far };
  const tip = { x: x + 8, y };
  return `M${at({ x: x - 8, y })}C${at({ x: x - 20, y: far })} ${at(bend)} ${at(tip)}${headAt(tip, angleOf([bend, tip]))}`;
}

export function cornersOf(rectangle: Rectangle): Point[] {
  const { width, height, angle } = rectangle;
  const corner = (along: number, across: number): Point =>
    offset(rectangle, (angle * Math.PI) / 180, (along * width) / 2, (across * height) / 2);
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

/** Whether two convex shapes, given by their corners, overlap. A segment counts as one. */
export function overlap(a: Point[], b: Point[]): boolean {
  const separates = (p: Point, q: Point): boolean => {
    const [ofA, ofB] = [a, b].map((shape) => shape.map(({ x, y }) => x * (q.y - p.y) - y * (q.x - p.x)));
    return Math.max(...ofA) <= Math.min(...ofB) || Math.max(...ofB) <= Math.min(...ofA);
  };
  return ![a, b].some((shape) => shape.slice(1, 3).some((point, index) => separates(shape[index], point)));
}
