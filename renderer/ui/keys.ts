type Press = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/**
 * What a key press may mean, the likeliest first: what is printed on the key, and then, where the layout has no
 * Latin letters or needs Shift for its digits, what a US keyboard has in that place.
 */
export function meaningsOf({ key, code, shiftKey }: Press): string[] {
  const printed = key.length === 1 ? key.toUpperCase() : key;
  if (/^Digit\d$/.test(code) && !shiftKey) return [printed, code.slice(-1)];
  // Greek has its question mark where Q is.
  const isForeign = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key) || (key === ';' && code === 'KeyQ');
  return /^Key[A-Z]$/.test(code) && isForeign ? [printed, code.slice(-1)] : [printed];
}
