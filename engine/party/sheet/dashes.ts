// Fields typed with a dash for the colon, as in "Health - 14/20".
import { splitHeader, splitKindHeader } from './header.ts';
import { fieldOf, opensText, splitLabel } from './labels.ts';
import { DASH, type Line } from './line.ts';

/** In a line with a colon, a dash is part of the label or the value. */
const DASHED = new RegExp(`^(?!.*:)([^=]{1,40}?) ${DASH} `);

function withColon(line: Line): Line {
  const { text } = line;
  const found = DASHED.exec(text);
  if (!found || !fieldOf(found[1]) || splitHeader(text) || splitKindHeader(text)) return line;
  return { ...line, text: `${found[1]}: ${text.slice(found[0].length)}`, cells: undefined };
}

/** Items and notes keep their dashes. */
export function withColonsForDashes(lines: Line[]): Line[] {
  const result: Line[] = [];
  for (const line of lines) {
    const mended = withColon(line);
    const labelled = splitLabel(mended);
    result.push(mended);
    if (opensText(labelled?.field) || labelled?.text === '') break;
  }
  return [...result, ...lines.slice(result.length)];
}
