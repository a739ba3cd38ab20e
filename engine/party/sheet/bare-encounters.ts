// Finds encounters that have only a name above their enemies, and no word to say what they are.
import { readsAsSentence } from './bare-name.ts';
import { splitHeader, splitKindHeader } from './header.ts';
import { splitItemLine } from './item-line.ts';
import { splitLabel } from './labels.ts';
import { withoutBullet, type Line } from './line.ts';
import { withCountInDigits } from './numbers.ts';

export type IsMonster = (name: string) => boolean;

const MOST_LINES_OF_DESCRIPTION = 5;

const entryOf = (text: string): ReturnType<typeof splitItemLine> =>
  splitItemLine(withCountInDigits(withoutBullet(text).split(/[,;] | and /, 1)[0]));

const isHeader = (line: Line): boolean =>
  Boolean(splitHeader(line.text) ?? splitKindHeader(line.text)) || splitLabel(line)?.field === 'encounter';

function isPlain(line: Line): boolean {
  const labelled = splitLabel(line);
  const isListed = withoutBullet(line.text) !== line.text || splitItemLine(line.text).countLeads;
  return !isListed && !labelled?.field && labelled?.divider !== 'colon' && !isHeader(line);
}

/** In a fighter's sheet, "Enemies: goblins" is a note, so there it takes a count. */
function opensList(line: Line, next: Line | undefined, isMonster: IsMonster, needsCount: boolean): boolean {
  const labelled = splitLabel(line);
  if (labelled?.field !== 'enemies') {
    const { name, count } = entryOf(line.text);
    return count !== null && isMonster(name);
  }
  const first = labelled.text || (next?.text ?? '');
  const { name, count } = entryOf(first);
  // "Monsters" can also head a bestiary, whose first name has no bullet.
  const isListed = labelled.text !== '' || withoutBullet(first) !== first;
  return isMonster(name) && (count !== null || (isListed && !needsCount));
}

function nameAbove(lines: Line[], list: number, isMonster: IsMonster): Line | undefined {
  const describes = (line: Line): boolean => isPlain(line) && readsAsSentence(line) && !line.isHeading;
  let place = list - 1;
  while (place > 0 && list - place <= MOST_LINES_OF_DESCRIPTION && describes(lines[place])) place--;
  const name = lines[place];
  if (!name || !isPlain(name) || describes(name) || isMonster(entryOf(name.text).name)) return undefined;
  if (place === 0) return name;
  const above = lines[place - 1];
  if (isHeader(above) || splitLabel(above)?.text === '') return undefined;
  // In a double-spaced file every line starts a paragraph.
  return name.isHeading || (name.startsParagraph && !lines[place + 1].startsParagraph) ? name : undefined;
}

/** The lines that name them. */
export function findBareEncounters(lines: Line[], isMonster: IsMonster): Set<Line> {
  const names = new Set<Line>();
  let isInFighter = false;
  for (const [place, line] of lines.entries()) {
    const name = opensList(line, lines[place + 1], isMonster, isInFighter) && nameAbove(lines, place, isMonster);
    if (name) names.add(name);
    if (name || isHeader(line)) isInFighter = false;
    else isInFighter ||= splitLabel(line)?.field === 'health';
  }
  return names;
}
