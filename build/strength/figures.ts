import { total } from '../../engine/pokemon/teams/search/mixes.ts';

export const percent = (share: number, digits = 1): string => `${(100 * share).toFixed(digits)}%`;

/** A total over a count, with half its 95% interval. Each group is one battle, as its turns are not independent. */
export function meanOver(groups: { sum: number; count: number }[]): { mean: number; margin: number; count: number } {
  const count = total(groups.map((group) => group.count));
  const mean = total(groups.map(({ sum }) => sum)) / count;
  const scatter = total(groups.map((group) => (group.sum - mean * group.count) ** 2));
  return { mean, margin: (1.96 * Math.sqrt((scatter * groups.length) / (groups.length - 1))) / count, count };
}
