import { z } from 'zod';
import { fail, ok, type Result } from './result.ts';
import { nameKey } from './seats.ts';
import { askForWholeNumber } from './words.ts';

const MAX_NAME_LENGTH = 80;

/** Trims, and turns each run of space of any kind into one plain space. */
export function tidy(text: string): string {
  return text.replaceAll('\u200b', '').split(/\s+/).join(' ').trim();
}

/** Typed text as it appears in a message: in quotes, and cut when long. */
export function quote(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40).toWellFormed()}…` : text}”`;
}

/** A name of anything: 1 to 80 characters on one line. */
export function readName(typed: string): Result<string> {
  if (/[\n\r\v\f\u2028\u2029]/.test(typed.trim())) return fail('name-lines', 'A name must fit on one line.');
  const name = tidy(typed);
  if (nameKey(name) === '') return fail('name-empty', 'A name needs at least one character.');
  if (name.length > 2 * MAX_NAME_LENGTH || [...name].length > MAX_NAME_LENGTH) {
    return fail('name-long', `The name ${quote(name)} is too long. Shorten it to ${MAX_NAME_LENGTH} characters.`);
  }
  if (/\p{Cc}/u.test(name) || !name.isWellFormed()) {
    return fail('name-characters', 'A name cannot hold control characters. Type it again.');
  }
  return ok(name);
}

/** A player's name in a game's options; a blank one becomes `fallback`. */
export function playerName(fallback: string): z.ZodType<string> {
  return z.string().transform((typed, context) => {
    const name = readName(nameKey(typed) === '' ? fallback : typed);
    if (name.ok) return name.value;
    context.addIssue({ code: 'custom', message: name.error.message });
    return z.NEVER;
  });
}

/** A whole number in a game's options, with a message fit to stand beside its field. */
export function wholeNumber(min: number, max: number): z.ZodNumber {
  const error = askForWholeNumber(min, max);
  return z.int({ error }).check(z.gte(min, { error }), z.lte(max, { error }));
}
