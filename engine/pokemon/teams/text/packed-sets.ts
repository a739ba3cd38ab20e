// Showdown's packed format: a team on one line, which in a backup starts with `format]name|`.
import { Sets } from '@pkmn/sets';
import { quote } from '../../../core/text.ts';
import { countPipes, PACKED_PIPES, unreadable, type Line } from './lines.ts';
import type { WrittenSet } from './plain-sets.ts';

const PACKED_SET = new RegExp(`(?:[^|]*\\|){${PACKED_PIPES}}[^\\]|]*(?:\\]|$)`, 'gy');
const SPREAD = /^((\d*,){5}\d*)?$/;

export function splitPacked(text: string): { format: string; name: string; packed: string } {
  const isNamed = countPipes(text) % PACKED_PIPES === 1;
  const [, format = '', name = '', packed = text] = (isNamed && /^(?:([\w-]*)\])?([^|]*)\|(.*)$/.exec(text)) || [];
  return { format, name, packed };
}

export function packedSets({ text, number }: Line): WrittenSet[] {
  const damaged = (part: string): Error =>
    unreadable(`The packed team is cut short or damaged at ${quote(part)}. Copy it again, on one line.`, number);
  const parts = text.match(PACKED_SET) ?? [];
  const rest = text.slice(parts.join('').length);
  if (rest !== '') throw damaged(rest);
  return parts.map((part) => {
    const [, , , , , , evs, , ivs, , level] = part.split('|');
    const set = Sets.unpackSet(part);
    if (!set || !SPREAD.test(evs) || !SPREAD.test(ivs) || !/^\d*$/.test(level)) throw damaged(part);
    // An empty field means the highest values, which the library would read as no EVs at all.
    return { set: { ...set, evs: evs ? set.evs : undefined, ivs: ivs ? set.ivs : undefined }, line: number };
  });
}
