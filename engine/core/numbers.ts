// Totals and extremes of lists. Sums run from the first item to the last, so that seeded results repeat exactly.

export function sumBy<T>(items: readonly T[], amount: (item: T, index: number) => number): number {
  return items.reduce((total, item, index) => total + amount(item, index), 0);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The first of those with the highest score. There must be at least one item. */
export function bestBy<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map((item) => score(item));
  return items[scores.indexOf(Math.max(...scores))];
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
