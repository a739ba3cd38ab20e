import { problem, Refusal, type Problem } from '../../core/result.ts';
import { quote, tidy } from '../../core/text.ts';
import { formatNumber } from '../../core/words.ts';
import { LIMITS } from '../tables.ts';
import { decodeSheet } from './decode.ts';
import { withoutBullet, type Line } from './line.ts';
import { isHeading, opensWithMark, withoutEmphasis, withoutHeading } from './markdown.ts';
import { withoutTables } from './tables.ts';

export const FENCE = '```';

// eslint-disable-next-line no-control-regex -- old Windows editors end a file with Ctrl-Z
const LINE_BREAK = /\r\r?\n|[\n\r\v\f\x1a\u0085\u2028\u2029]/;
const FENCE_LINE = /^(?:`{3,}|~{3,}) ?\w*$/;
const RULE = /^[-‐-―−=_*~─ ]+$/;

function splitAtTabs(raw: string): string[] | undefined {
  if (!raw.includes('\t')) return undefined;
  return raw
    .replace(/^[>\s]+/, '')
    .split('\t')
    .map(tidy)
    .filter(Boolean);
}

function typedLines(sheet: string): Line[] {
  const lines: Line[] = [];
  let fences = 0;
  let startsParagraph = true;
  sheet.split(LINE_BREAK).forEach((raw, index) => {
    let text = tidy(raw).replace(/^[> ]+/, '');
    if (FENCE_LINE.test(text)) {
      fences++;
      startsParagraph = true;
      return;
    }
    // Chat programs let a fence share its line with the sheet.
    if (text.startsWith(FENCE)) {
      text = text.slice(FENCE.length).replace(/^[> ]+/, '');
      fences++;
    }
    const closes = text.endsWith(FENCE);
    if (closes) text = text.slice(0, -FENCE.length).trimEnd();
    const isRule = RULE.test(text);
    if (isRule && !startsParagraph) lines[lines.length - 1].isHeading = true;
    if (text !== '' && !isRule) {
      lines.push({ number: index + 1, text, fences, startsParagraph, isHeading: false, cells: splitAtTabs(raw) });
    }
    if (lines.length > LIMITS.sheetLines) {
      throw new Refusal(
        'too-many-lines',
        `The file has more than ${formatNumber(LIMITS.sheetLines)} lines of text. Divide it.`,
      );
    }
    startsParagraph = text === '' || isRule || closes;
    if (closes) fences++;
  });
  return lines;
}

function withoutMarks(line: Line): Line {
  return {
    ...line,
    text: withoutEmphasis(withoutHeading(line.text)),
    isHeading: line.isHeading || isHeading(line.text),
    cells: line.cells?.map(withoutEmphasis),
  };
}

/** The lines that say something, without spacing, quote marks, fences, rules or Markdown. */
export function meaningfulLines(sheet: string): Line[] {
  const lines = typedLines(sheet);
  // In any other file an asterisk or a bar is part of what it stands in.
  const isMarkdown = lines.some(({ text }) => opensWithMark(text) || opensWithMark(withoutBullet(text)));
  return isMarkdown ? withoutTables(lines).map(withoutMarks) : lines;
}

/** Throws a Refusal for a sheet that is not text, or says nothing. */
export function readLines(sheet: string | Uint8Array): Line[] {
  const lines = meaningfulLines(decodeSheet(sheet));
  if (lines.length === 0) throw new Refusal('empty', 'The sheet is empty. Check that it was saved, or pick another.');
  return lines;
}

/** Whether a line stands outside the code fence that the sheet's header is in. */
export function isOutsideFence({ fences }: Line, header: Line): boolean {
  return header.fences % 2 === 1 && fences > header.fences && fences % 2 === 0;
}

export function outsideFenceWarning({ text, number }: Line): Problem {
  return problem('outside-fence', `${quote(text)} stands outside the code fence, and was left out.`, number);
}
