import filenamify from 'filenamify';

const MAX_BYTES = 255;

/** A name that Windows, macOS and Linux all accept. Only `typed` is cut to fit; `ending` stays whole. */
export function safeFileName(typed: string, ending: string): string {
  const letters = [...typed];
  for (; ; letters.pop()) {
    const name = filenamify(letters.join('') + ending, { replacement: '_', maxLength: Infinity }).replace(/^\./, '_');
    if (letters.length === 0 || new TextEncoder().encode(name).length <= MAX_BYTES) return name;
  }
}
