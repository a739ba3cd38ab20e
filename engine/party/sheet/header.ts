import { closest } from 'fastest-levenshtein';
import { Refusal } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import type { Character } from '../character.ts';
import { CLASSES, LIMITS, RACES } from '../tables.ts';
import { DASH } from './line.ts';
import { readCharacterName } from './names.ts';
import { readNumber } from './numbers.ts';

/** The parts of a line shaped like `Maren - Gnome wizard - level 2`, as typed. */
export interface HeaderParts {
  name: string;
  race: string;
  class: string;
  level: string;
}

const LEVEL = new RegExp(String.raw`( ?${DASH} ?)(?:level|lvl)(?![a-z])[.:]? ?(\S{0,20})$`, 'i');
const SPACED_DASH = new RegExp(` ${DASH}(?= )`, 'g');

/** Read from the right, because the name may itself hold dashes. */
export function splitHeader(text: string): HeaderParts | null {
  const level = LEVEL.exec(text);
  if (!level) return null;
  const front = ` ${text.slice(0, level.index)}`;
  const [, dash] = level;
  const spaced = [...front.matchAll(SPACED_DASH)].at(-1);
  // A bare hyphen divides only where no spaced dash does: "Half-Elf" must not become an Elf.
  const bare = front.lastIndexOf(dash);
  const useBare = bare > (spaced?.index ?? -1) && (!spaced || dash !== '-');
  const [cut, width] = useBare || !spaced ? [bare, dash.length] : [spaced.index, spaced[0].length];
  if (cut < 0) return null;
  const words = front
    .slice(cut + width)
    .trim()
    .split(' ');
  return { name: front.slice(0, cut), class: words.pop() ?? '', race: words.join(' '), level: level[2] };
}

const KIND_HEADERS = [
  new RegExp(` ?${DASH} ?(monster|encounter)$`, 'i'),
  / \((monster|encounter)\)$/i,
  new RegExp(String.raw` ${DASH} (monster|encounter)( #?\d+| \([^()]{1,40}\))$`, 'i'),
];

/** The parts of a line shaped like `Bog witch - monster` or `The bog - encounter`. A remark after that joins the name. */
export function splitKindHeader(text: string): { name: string; kind: 'monster' | 'encounter' } | null {
  const found = KIND_HEADERS.map((form) => form.exec(text)).find(Boolean);
  if (!found) return null;
  const [, kind, remark = ''] = found;
  return {
    name: text.slice(0, found.index) + remark,
    kind: kind.toLowerCase() === 'monster' ? 'monster' : 'encounter',
  };
}

function find<T extends string>(typed: string, choices: readonly T[]): T | undefined {
  return choices.find((choice) => choice.toLowerCase() === typed.toLowerCase());
}

export function namesKnownKind(parts: HeaderParts): boolean {
  return find(parts.race, RACES) !== undefined && find(parts.class, CLASSES) !== undefined;
}

function choose<T extends string>(what: 'race' | 'class', typed: string, choices: readonly T[], line: number): T {
  const found = find(typed, choices);
  if (found) return found;
  const nearest = closest(
    typed.slice(-40).toLowerCase(),
    choices.map((choice) => choice.toLowerCase()),
  );
  const advice = `Did you mean ${find(nearest, choices)}? The choices are ${choices.join(', ')}.`;
  throw new Refusal(`unknown-${what}`, `${quote(typed)} is not a known ${what}. ${advice}`, line);
}

export type Identity = Pick<Character, 'name' | 'race' | 'class' | 'level'>;

/** The name of a character, a monster or an encounter. */
export function readTitle(typed: string, line: number): string {
  const name = readCharacterName(typed);
  if (!name.ok) throw new Refusal(name.error.code, name.error.message, line);
  return name.value;
}

/** `lineOf` tells where each part stands. */
export function readHeader(parts: HeaderParts, lineOf: (part: keyof HeaderParts) => number): Identity {
  const name = readTitle(parts.name, lineOf('name'));
  if (parts.race === '')
    throw new Refusal('missing-field', 'Give both a race and a class, as in “Gnome wizard”.', lineOf('race'));
  return {
    name,
    race: choose('race', parts.race, RACES, lineOf('race')),
    class: choose('class', parts.class, CLASSES, lineOf('class')),
    level: readNumber('The level', parts.level, lineOf('level'), 1, LIMITS.level),
  };
}
