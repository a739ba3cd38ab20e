// Who a character is: from the header, or from labelled lines in its place.
import { Refusal } from '../../core/result.ts';
import { capitalize } from '../../core/words.ts';
import { findBareName } from './bare-name.ts';
import { Given, isNumberField, missingField } from './fields.ts';
import { namesKnownKind, readHeader, splitHeader, type HeaderParts, type Identity } from './header.ts';
import { splitLabel, type Field } from './labels.ts';
import { withoutBullet, type Line } from './line.ts';
import { splitRemark } from './numbers.ts';

type Part = keyof HeaderParts;

const EXAMPLES: HeaderParts = { name: 'Maren', race: 'Gnome', class: 'wizard', level: '2' };
const isPart = (field?: Field): field is Part => field !== undefined && Object.hasOwn(EXAMPLES, field);

/** As the sheet screen has it, below the name. */
const KIND_LINE = /^level (?<level>\d+) (?<race>\S+) (?<class>[a-z]+)(?:, passed out)?$/i;

export function isKindLine({ text }: Line): boolean {
  const parts = KIND_LINE.exec(text)?.groups;
  return parts !== undefined && namesKnownKind({ ...EXAMPLES, ...parts });
}

export interface Identified {
  identity: Identity;
  /** The sheet starts here. What stands above is a title. */
  first: Line;
  /** The lines that it was read from. */
  used: Set<Line>;
}

function isField(line: Line): boolean {
  const field = splitLabel(line)?.field;
  return (isNumberField(field) || field === 'inventory') && !splitHeader(line.text);
}

/** A title may look like a header too, so one with a known race and class is preferred. */
function findHeader(lines: Line[]): { line: Line; parts: HeaderParts } | undefined {
  let nearest: { line: Line; parts: HeaderParts } | undefined;
  for (const line of lines) {
    const parts = splitHeader(line.text);
    if (parts && namesKnownKind(parts)) return { line, parts };
    if (parts) nearest = { line, parts };
    else if (nearest && isField(line)) break;
  }
  return nearest;
}

function partsIn(line: Line): Partial<HeaderParts> {
  if (isKindLine(line)) return KIND_LINE.exec(line.text)?.groups ?? {};
  const labelled = splitLabel(line);
  if (!labelled || !isPart(labelled.field)) return {};
  // "Level 3 scroll" is an item.
  if (labelled.divider === 'space' && !/^\d+$/.test(labelled.text)) return {};
  return { [labelled.field]: labelled.field === 'name' ? labelled.text : splitRemark(labelled.text).value };
}

function fromLabels(lines: Line[]): Identified | undefined {
  const given = new Given<Part, string>();
  const used = new Set<Line>();
  for (const line of lines) {
    for (const [part, typed] of Object.entries(partsIn(line)) as [Part, string][]) {
      given.set(part, typed, capitalize(part), line.number);
      used.add(line);
    }
  }
  if (used.size === 0) return undefined;
  let start = lines.findIndex((line) => used.has(line) || isField(line));
  const bare = given.get('name') === undefined && findBareName(lines.slice(0, start));
  if (bare) {
    given.set('name', withoutBullet(bare.text), 'Name', bare.number);
    used.add(bare);
    start = lines.indexOf(bare);
  }
  const typed = (part: Part): string => {
    const value = given.get(part);
    if (value === undefined) throw missingField(capitalize(part), EXAMPLES[part]);
    return value;
  };
  const parts = { name: typed('name'), race: typed('race'), class: typed('class'), level: typed('level') };
  return { identity: readHeader(parts, (part) => given.lineOf(part) ?? 1), first: lines[start], used };
}

export function identify(lines: Line[]): Identified {
  const header = findHeader(lines);
  const isLabelled = lines.some((line) => splitLabel(line)?.field === 'race');
  if (header && (namesKnownKind(header.parts) || !isLabelled)) {
    const { line, parts } = header;
    return { identity: readHeader(parts, () => line.number), first: line, used: new Set([line]) };
  }
  const labelled = fromLabels(lines);
  if (labelled) return labelled;
  const likeliest = lines[Math.max(0, lines.findIndex(isField) - 1)];
  const message =
    'No header names the character. Start with a line such as “Maren - Gnome wizard - level 2”, with nothing after the level.';
  throw new Refusal('no-header', message, likeliest.number);
}
