import { plural } from '../../engine/core/words.ts';
/** Custom properties for a `.style` binding. The content policy blocks the style attribute. */
export function vars(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => `--${name}:${value}`)
    .join(';');
}

export function signed(value: number, digits = 0): string {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : `${value < 0 ? '−' : '+'}${size}`;
}

/** As in "5 minutes ago"; the date once it is a week back. */
export function timeAgo(time: number): string {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${plural(minutes, 'minute')} ago`;
  if (minutes < 24 * 60) return `${plural(Math.floor(minutes / 60), 'hour')} ago`;
  if (minutes < 7 * 24 * 60) return `${plural(Math.floor(minutes / (24 * 60)), 'day')} ago`;
  return new Date(time).toLocaleDateString('en', { dateStyle: 'medium' });
}
