type Rgb = [number, number, number];

/** Turn totals and their colours. They darken steadily, so the map reads without colour vision. */
export const STOPS: [turnTotal: number, colour: Rgb][] = [
  [0, [255, 250, 226]],
  [10, [252, 228, 150]],
  [15, [248, 186, 98]],
  [20, [236, 130, 80]],
  [25, [204, 76, 92]],
  [30, [152, 46, 108]],
  [50, [88, 30, 104]],
  [100, [30, 18, 60]],
];

export function colourOf(turnTotal: number): Rgb {
  const above = STOPS.findIndex(([stop]) => stop > turnTotal);
  if (above === -1) return STOPS[STOPS.length - 1][1];
  const [low, from] = STOPS[above - 1];
  const [high, to] = STOPS[above];
  const share = (turnTotal - low) / (high - low);
  return from.map((channel, index) => channel + share * (to[index] - channel)) as Rgb;
}
