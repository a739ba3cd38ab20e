import { Refusal } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { formatNumber } from '../../core/words.ts';
import { LIMITS } from '../tables.ts';
import { withoutEmphasis } from './markdown.ts';

const WHOLE_NUMBER = /^([-−–+]?)(\d+|\d{1,3}(?:,\d{3}){1,9})$/;

export function readNumber(
  what: string,
  typed: string,
  line: number,
  min: number,
  max: number = LIMITS.number,
): number {
  const match = WHOLE_NUMBER.exec(typed);
  if (!match) {
    const found = typed === '' ? 'has no value' : `is ${quote(typed)}`;
    throw new Refusal('not-a-number', `${what} ${found}. Write it as a whole number in digits.`, line);
  }
  const size = Number(match[2].replaceAll(',', ''));
  const value = match[1] === '' || match[1] === '+' ? size : 0 - size;
  if (value < min || value > max) {
    const range = `from ${formatNumber(Math.max(0, min))} to ${formatNumber(max)}`;
    throw new Refusal('out-of-range', `${what} is ${quote(typed)}. Change it to a number ${range}.`, line);
  }
  return value;
}

export const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** "two goblins" as "2 goblins". */
export function withCountInDigits(text: string): string {
  return text.replace(/^[a-z]+(?= )/i, (word) => {
    const count = /^an?$/i.test(word) ? 1 : NUMBER_WORDS.indexOf(word.toLowerCase()) + 1;
    return count > 0 ? `${count}` : word;
  });
}

const REMARK = /^([^([]+?) ?[([]([^()[\]]*)[)\]]$/;
const UNIT = /(?<=\d) ?(?:hp|xp|exp|hit points|points|pts|experience)\.?$/i;

/** A value without its unit, and the remark in brackets that followed it. */
export function splitRemark(typed: string): { value: string; remark: string } {
  const text = withoutEmphasis(typed);
  const [, value = text, remark = ''] = (text.length < 200 && REMARK.exec(text)) || [];
  // In "+4 (19)" it is the remark that holds the value, so neither is taken.
  if (/^[-−+]/.test(value) && /^\d+$/.test(remark)) return { value: text, remark: '' };
  return { value: value.replace(UNIT, ''), remark: remark.trim() };
}

/** `9/14` in any of its forms. `most` is missing when there is one number. */
export function splitFraction(typed: string): { now: string; most?: string } {
  const { value, remark } = splitRemark(typed);
  const [now, ...rest] = value.split(/ ?\/ ?| (?:out )?of /i, 3).map((part) => part.replace(UNIT, ''));
  if (rest.length > 0) return { now, most: rest.join('/') };
  const stated = /^(?:max(?:imum)?[.:]?|(?:out )?of) ?([\d,]+)$|^([\d,]+) max(?:imum)?$/i.exec(remark);
  if (stated) return { now, most: stated[1] ?? stated[2] };
  // "9 (14)" does not say which is which.
  return { now: /^[\d,]+$/.test(remark) && remark !== now ? typed : now };
}
