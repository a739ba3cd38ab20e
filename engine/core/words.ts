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

/** Never rounds a possibility to 0% or an uncertainty to 100%. */
export function percent(chance: number, digits = 1): string {
  const step = 10 ** -digits;
  const value = chance * 100;
  if (value > 1e-10 && value < step / 2) return `<${step.toFixed(digits)}%`;
  if (value < 100 - 1e-10 && value >= 100 - step / 2) return `>${(100 - step).toFixed(digits)}%`;
  return `${Math.abs(value).toFixed(digits)}%`;
}

export function askForWholeNumber(min: number, max: number): string {
  return `Enter a whole number from ${formatNumber(min)} to ${formatNumber(max)}.`;
}

/** Cut to so many letters, the last of which is then an ellipsis. */
export function shorten(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : text;
}
