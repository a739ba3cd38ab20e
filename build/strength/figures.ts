import { sum } from '../../engine/core/numbers.ts';

export const percent = (share: number, digits = 1): string => `${(100 * share).toFixed(digits)}%`;

/** A total over a count, with half its 95% interval. Each group is one battle, as its turns are not independent. */
export function meanOver(groups: { sum: number; count: number }[]): { mean: number; margin: number; count: number } {
  const count = sum(groups.map((group) => group.count));
  const mean = sum(groups.map((group) => group.sum)) / count;
  const scatter = sum(groups.map((group) => (group.sum - mean * group.count) ** 2));
  return { mean, margin: (1.96 * Math.sqrt((scatter * groups.length) / (groups.length - 1))) / count, count };
}
