// Numbers and nouns as people read them. Screens use this too, so it imports nothing.

export function formatNumber(value: number): string {
  return String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(\.|$))/g, ',');
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : nouns}`;
}

export function capitalize(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** As in "Ada, Bo and Cy". */
export function listOf(parts: string[]): string {
  return parts.length > 1 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : (parts[0] ?? '');
}

/** A change in the chance of winning, as in "33% of a win". Small ones keep a decimal. */
export function shareOfWin(share: number): string {
  const percent = Math.abs(share) * 100;
  return `${percent < 9.95 ? Number(percent.toFixed(1)) : Math.round(percent)}% of a win`;
}
