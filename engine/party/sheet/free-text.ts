// The notes of a monster or an encounter, which are lines of free text.
import { Refusal } from '../../core/result.ts';
import { tidy } from '../../core/text.ts';
import { formatNumber } from '../../core/words.ts';
import { LIMITS } from '../tables.ts';
import { splitHeader, splitKindHeader } from './header.ts';
import { splitLabel } from './labels.ts';
import { withoutBullet } from './line.ts';
import { meaningfulLines } from './lines.ts';

/** Notes as a sheet gives them back: without blank lines, control characters or extra space. */
export function tidyNotes(notes: string): string {
  const lines = notes.split(/[\n\r\v\f\u0085\u2028\u2029]/);
  return lines
    .map((line) => tidy(line.replace(/\p{Cc}/gu, ' ').replaceAll('```', "'''")))
    .filter(Boolean)
    .join('\n');
}

function readsAsItself(text: string): boolean {
  const [line] = meaningfulLines(text);
  const isHeader = splitHeader(text) ?? splitKindHeader(text);
  return line?.text === text && withoutBullet(text) === text && !isHeader && !splitLabel(line)?.field;
}

/** A line that would be read as something else gets a label of its own. */
export function formatNotes(notes = ''): string[] {
  const lines = tidyNotes(notes).split('\n').filter(Boolean);
  return lines.length === 0
    ? []
    : ['', 'Notes:', ...lines.map((text) => (readsAsItself(text) ? text : `Note: ${text}`))];
}

export class FreeText {
  private readonly lines: string[] = [];
  private length = 0;

  add(text: string, line: number): void {
    if (text === '') return;
    this.lines.push(text);
    this.length += text.length + 1;
    if (this.length - 1 <= LIMITS.noteLength) return;
    const message = `The notes are longer than ${formatNumber(LIMITS.noteLength)} characters. Shorten them.`;
    throw new Refusal('notes-long', message, line);
  }

  get text(): string {
    return this.lines.join('\n');
  }
}
