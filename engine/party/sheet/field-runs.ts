// Several of a character's fields typed on one line, as in "STR 16  DEX 12", or as a row of labels above a row of numbers.
import { isNumberField } from './fields.ts';
import { fieldOf, isStat, opensText, splitLabel, type Field } from './labels.ts';
import { withoutBullet, type Line } from './line.ts';

const LONGEST_RUN = 300;
const NUMBER = String.raw`\d+(?: ?/ ?\d+)?(?: ?\([-+−]?\d+\))?`;
const NUMBERS = new RegExp(NUMBER, 'g');
const PAIRS = new RegExp(String.raw`([a-z][a-z ]*?)\.?(?: ?[:=]? ?(${NUMBER})|: ?([a-z]+))(?: ?[,;|/·] ?| |$)`, 'giy');
const TITLE = /^(?:stats|abilities|ability scores|attributes):? /i;
/** These may share a line with the numbers. */
const OTHERS: (Field | undefined)[] = ['race', 'class', 'level', 'armour'];

function pairsIn(text: string): string[] | null {
  const pairs = [...text.matchAll(PAIRS)];
  const isWhole = pairs.map(([pair]) => pair).join('') === text;
  const areKnown = pairs.every(([, label]) => isNumberField(fieldOf(label)) || OTHERS.includes(fieldOf(label)));
  return pairs.length > 1 && isWhole && areKnown
    ? pairs.map(([, label, number, word]) => `${label}: ${number ?? word}`)
    : null;
}

function columnsOf(above: string, below: string): string[] | null {
  const labels = above.split(' ');
  const values = below.match(NUMBERS) ?? [];
  const fits = labels.length > 1 && values.length === labels.length && values.join(' ') === below;
  return fits && labels.every((label) => isStat(fieldOf(label)))
    ? labels.map((label, column) => `${label}: ${values[column]}`)
    : null;
}

/** Each field keeps the number of the line that its value stood on. */
export function withOneFieldPerLine(lines: Line[]): Line[] {
  const fields = lines.map((line) => splitLabel(line)?.field);
  // Beside stats of its own, a sheet's "Stats: …" is a note.
  const mayHaveTitle = !fields.some(isStat);
  const result: Line[] = [];
  let index = 0;
  for (; index < lines.length && !opensText(fields[index]); index++) {
    const text = withoutBullet(lines[index].text);
    const isShort = text.length <= LONGEST_RUN;
    const columns = isShort ? columnsOf(text, lines[index + 1]?.text.slice(0, LONGEST_RUN) ?? '') : null;
    const split = columns ?? (isShort ? pairsIn(mayHaveTitle ? text.replace(TITLE, '') : text) : null);
    if (columns) index++;
    const line = lines[index];
    result.push(...(split?.map((one) => ({ ...line, text: one, isHeading: false, cells: undefined })) ?? [line]));
  }
  return [...result, ...lines.slice(index)];
}
