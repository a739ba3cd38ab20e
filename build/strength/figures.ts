import { sum } from '../../engine/core/numbers.ts';
import { wilson } from '../../engine/core/wilson.ts';

export const cpuMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

export const percent = (share: number, digits = 1): string => `${(100 * share).toFixed(digits)}%`;

/** As in "6 of 10, 60.0% (95% interval 31.3% to 83.2%)". */
export function withInterval(wins: number, battles: number): string {
  const [low, high] = wilson(wins, battles);
  return `${wins} of ${battles}, ${percent(wins / battles)} (95% interval ${percent(low)} to ${percent(high)})`;
}

/** A total over a count, with half its 95% interval. Each group is one battle, as its turns are not independent. */
export function meanOver(groups: { sum: number; count: number }[]): { mean: number; margin: number; count: number } {
  const count = sum(groups.map((group) => group.count));
  const mean = sum(groups.map((group) => group.sum)) / count;
  const scatter = sum(groups.map((group) => (group.sum - mean * group.count) ** 2));
  return { mean, margin: (1.96 * Math.sqrt((scatter * groups.length) / (groups.length - 1))) / count, count };
}
