// Markdown as sheets use it: headings, bold and italics, and tables.
import { Lexer, type Token } from 'marked';

/** Marks stand round labels and names, so the rest of a long line is left as it is. */
const LONGEST_MARKED = 200;
const HEADING = /^#{1,6} /;
/** `__proto__` and the like are more often a name than bold type. */
const UNDERSCORED_WORD = /^_\w+_(?!\S)/;

function wordsOf(token: Token): string {
  if (token.type === 'strong' || token.type === 'em') return (token.tokens ?? []).map(wordsOf).join('');
  return token.type === 'codespan' || token.type === 'escape' ? token.text : token.raw;
}

export function withoutEmphasis(text: string): string {
  const start = text.slice(0, LONGEST_MARKED);
  if (!/[*_`\\]/.test(start)) return text;
  // Strictly, "**Health:**22" is not bold, but that is what its writer meant.
  const words = Lexer.lexInline(start).map(wordsOf).join('');
  return (words.replace(/^(.{0,2})\*\*([^*]+:)\*\*/, '$1$2') + text.slice(LONGEST_MARKED)).trim();
}

export const isHeading = (text: string): boolean => HEADING.test(text);

export function withoutHeading(text: string): string {
  return isHeading(text) ? text.replace(HEADING, '').replace(/ #{1,6}$/, '') : text;
}

/** The cells of a row, with or without its outer bars. */
export function cellsOf(row: string): string[] {
  return row
    .replace(/^\||\|$/g, '')
    .split('|')
    .map((cell) => withoutEmphasis(cell.trim()));
}

export const isTableRow = (text: string): boolean => /^\|.+\|$/.test(text);

/** The row of dashes below a table's headings. */
export const isTableRule = (text: string): boolean => /^[-:| ]+$/.test(text) && text.includes('|');

/** Whether a line opens with a mark. One such line makes its whole file Markdown. */
export function opensWithMark(text: string): boolean {
  if (isHeading(text) || isTableRow(text) || isTableRule(text)) return true;
  return /^[*_]/.test(text) && !UNDERSCORED_WORD.test(text) && withoutEmphasis(text)[0] !== text[0];
}
