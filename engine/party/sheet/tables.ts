// Turns the rows of Markdown tables into lines of a label and a value.
import type { Line } from './line.ts';
import { cellsOf, isTableRow, isTableRule } from './markdown.ts';

const WORD_FIELD = /^(?:name|race|class|portrait|notes?):?$/i;
const COLUMN_TITLE = /^(?:value|score|count|qty|quantity|amount|number|#|)$/i;

function asLine(line: Line, row: string[]): Line {
  const cells = row.filter(Boolean);
  return { ...line, text: cells.join(' '), cells };
}

/** A table must have a first row, and some writers put a field there. */
function isTitleRow(cells: string[]): boolean {
  if (cells.some((cell) => /\d/.test(cell))) return false;
  return !WORD_FIELD.test(cells[0]) || COLUMN_TITLE.test(cells[cells.length - 1]);
}

/** `| STR | DEX | CON |` above `| 10 | 14 | 12 |`. */
function isSideways(titles: string[], values: string[]): boolean {
  return titles.length > 2 && titles.length === values.length && values.slice(1).every((cell) => /^\d/.test(cell));
}

export function withoutTables(lines: Line[]): Line[] {
  const plain: Line[] = [];
  let inTable = false;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    const opensTable = line.text.includes('|') && isTableRule(lines[index + 1]?.text ?? '');
    inTable = opensTable || isTableRow(line.text) || (inTable && line.text.includes('|'));
    if (isTableRule(line.text)) continue;
    if (!inTable) {
      plain.push(line);
      continue;
    }
    const cells = cellsOf(line.text);
    const below = lines.at(index + 2);
    const values = opensTable && below ? cellsOf(below.text) : [];
    if (below && isTitleRow(cells) && isSideways(cells, values) && !cells.some((cell) => COLUMN_TITLE.test(cell))) {
      plain.push(...cells.map((title, column) => asLine(below, [title, values[column]])));
      index += 2;
    } else if (!opensTable || !isTitleRow(cells)) {
      plain.push(asLine(line, cells));
    }
  }
  return plain.filter(({ text }) => text !== '');
}
