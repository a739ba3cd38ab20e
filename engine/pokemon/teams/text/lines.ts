// What the lines of Showdown's formats look like. Main uses this too, so it does without the simulator.
import { Refusal } from '../../../core/result.ts';
import { tidy } from '../../../core/text.ts';

export interface Line {
  text: string;
  number: number;
}

const MOST_BYTES = 2_000_000;

export const MOVE_MARK = /^(?:[-~–—−•*·]|[1-4][.)])\s*/;
export const HEADING = /^={3,}\s*(?:\[([^\]]*)\])?(.*)$/;
/** The pipes between the twelve fields of a packed Pokémon. */
export const PACKED_PIPES = 11;
const SHEET_FIELD = /^(health|hp|hit points|experience|xp|strength|str|inventory|attack die|miss chance) ?:/i;

export const unreadable = (message: string, line?: number): Refusal => new Refusal('unreadable-team', message, line);

export function checkTeamsSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Refusal('too-large', 'This is more than 2 MB of teams. Split it into parts.');
}

/** Without blank lines, rules, code fences and the marks of a quotation. */
export function linesOf(text: string): Line[] {
  const lines = text
    .split(/\r\n|[\r\n\u2028\u2029]/)
    .map((line, index) => ({ text: tidy(line), number: index + 1 }))
    .filter(({ text }) => !/^(> ?)*(---+|===+|```\w*)?$/.test(text));
  const isQuoted = lines.every(({ text }) => text.startsWith('>'));
  return isQuoted ? lines.map((line) => ({ ...line, text: line.text.replace(/^(> ?)+/, '') })) : lines;
}

export const countPipes = (text: string): number => text.length - text.replaceAll('|', '').length;

/** Whether the start of a text is meant as teams, rather than as the sheet of a character or a monster. */
export function looksLikeTeams(start: string): boolean {
  const lines = linesOf(start).map(({ text }) => text);
  if (lines.some((line) => /^(===+ ?\[gen\d|gen\d[\w-]*\].*\|)/i.test(line))) return true;
  if (/^\{["\\]/.test(lines[0] ?? '') || lines.some((line) => SHEET_FIELD.test(line.replace(MOVE_MARK, ''))))
    return false;
  return lines.some((line, index) =>
    /^[^|]+\|/.test(line)
      ? countPipes(line) >= PACKED_PIPES
      : index > 0 && (MOVE_MARK.test(line) || /^[EI]Vs ?:/i.test(line)),
  );
}
