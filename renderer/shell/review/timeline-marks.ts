// Keeps the chart's marks apart. All sizes are in pixels, and y runs upwards.

export const MARK_SIZE = 20;
/** How far a mark may hang over the top or the bottom of the chart. */
const OVERHANG = 2;
const MOST_STEPS = 8;

interface Place {
  x: number;
  y: number;
}

/** How far to lift each mark so that it covers none before it. Null where its column of the chart is full. */
export function spreadMarks(marks: Place[], height: number): (number | null)[] {
  const taken: Place[] = [];
  const isFree = ({ x, y }: Place): boolean =>
    y >= -OVERHANG &&
    y <= height + OVERHANG &&
    taken.every((other) => Math.abs(other.x - x) >= MARK_SIZE || Math.abs(other.y - y) >= MARK_SIZE);
  const lifts = Array.from({ length: 2 * MOST_STEPS }, (_, step) => (step * MARK_SIZE) / 2).flatMap((up) => [up, -up]);
  return marks.map(({ x, y }) => {
    const lift = lifts.find((by) => isFree({ x, y: y + by }));
    if (lift === undefined) return null;
    taken.push({ x, y: y + lift });
    return lift;
  });
}
