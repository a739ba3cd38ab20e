/** One line of the report: a figure, and the bound that it must keep. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  atLeast?: number;
  atMost?: number;
  /** The raw measurements behind the figure. */
  detail: string;
}

export function median(values: number[]): number {
  return quantile(values, 0.5);
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/** In milliseconds. */
export function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median time of each piece of work. They take turns, so that a busy moment weighs on all alike. */
export function timeSideBySide(rounds: number, ...works: (() => unknown)[]): number[] {
  const rows = Array.from({ length: rounds }, () => works.map(time));
  return works.map((_work, index) => median(rows.map((row) => row[index])));
}

export const ms = (value: number): string => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
