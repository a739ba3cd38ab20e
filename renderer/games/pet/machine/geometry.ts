// Where the diagram's boxes and arrows go, for any number of states.
export interface Point {
  x: number;
  y: number;
}

export const BOX = { width: 104, height: 42 };
const RADIUS = { x: 128, y: 100 };
const GAP = 4;
const ARROW_GAP = 6;

/** Clockwise from the top left, round the origin. */
export function centreOf(index: number, count: number): Point {
  const angle = 2 * Math.PI * (index / count - 3 / 8);
  return { x: RADIUS.x * Math.cos(angle), y: RADIUS.y * Math.sin(angle) };
}

function headAt(tip: Point, angle: number): string {
  const barb = (turn: number): string => `${tip.x - 7 * Math.cos(angle + turn)} ${tip.y - 7 * Math.sin(angle + turn)}`;
  return `M${barb(0.5)}L${tip.x} ${tip.y}L${barb(-0.5)}`;
}

/** Where a ray from `start`, inside the box at `centre`, comes clear of it. */
function exit(centre: Point, start: Point, angle: number): Point {
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  const reach = (half: number, offset: number, along: number): number =>
    (half + GAP - offset * Math.sign(along)) / Math.abs(along);
  const length = Math.min(reach(BOX.width / 2, start.x - centre.x, dx), reach(BOX.height / 2, start.y - centre.y, dy));
  return { x: start.x + dx * length, y: start.y + dy * length };
}

/** Each arrow keeps to its own side, so that the one coming back does not cover it. */
export function arrowPath(from: Point, to: Point): string {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const aside = ({ x, y }: Point): Point => ({
    x: x + ARROW_GAP * Math.sin(angle),
    y: y - ARROW_GAP * Math.cos(angle),
  });
  const [tail, tip] = [exit(from, aside(from), angle), exit(to, aside(to), angle + Math.PI)];
  return `M${tail.x} ${tail.y}L${tip.x} ${tip.y}${headAt(tip, angle)}`;
}

/** From a box back to itself, on its outer side. */
export function loopPath({ x, y }: Point): string {
  const side = x < 0 ? -1 : 1;
  const edge = x + side * (BOX.width / 2 + GAP);
  const far = edge + side * 24;
  const tip = { x: edge, y: y + 8 };
  return `M${edge} ${y - 8}C${far} ${y - 20} ${far} ${y + 20} ${tip.x} ${tip.y}${headAt(tip, Math.atan2(-9, -side * 24))}`;
}
