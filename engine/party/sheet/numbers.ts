import { Refusal } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { formatNumber } from '../../core/words.ts';
import { LIMITS } from '../tables.ts';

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
