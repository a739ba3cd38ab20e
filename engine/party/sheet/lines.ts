import { problem, Refusal, type Problem } from '../../core/result.ts';
import { quote, tidy } from '../../core/text.ts';
import { decodeSheet } from './decode.ts';

export interface Line {
  /** Counted from 1, as an editor shows it. */
  number: number;
  text: string;
  /** How many code fences stand above this line. */
  fences: number;
}

export const FENCE = '```';

// eslint-disable-next-line no-control-regex -- old Windows editors end a file with Ctrl-Z
const LINE_BREAK = /\r\r?\n|[\n\r\v\f\x1a\u0085\u2028\u2029]/;
const FENCE_LINE = /^(?:`{3,}|~{3,}) ?\w*$/;
const RULE = /^[-‐-―−=_*~─ ]+$/;

/** The lines that say something, without spacing, quote marks, fences or rules. */
export function meaningfulLines(sheet: string): Line[] {
  const lines: Line[] = [];
  let fences = 0;
  sheet.split(LINE_BREAK).forEach((raw, index) => {
    let text = tidy(raw).replace(/^[> ]+/, '');
    if (FENCE_LINE.test(text)) {
      fences++;
      return;
    }
    // Chat programs let a fence share its line with the sheet.
    if (text.startsWith(FENCE)) {
      text = text.slice(FENCE.length).replace(/^[> ]+/, '');
      fences++;
    }
    const closes = text.endsWith(FENCE);
    if (closes) text = text.slice(0, -FENCE.length).trimEnd();
    if (text !== '' && !RULE.test(text)) lines.push({ number: index + 1, text, fences });
    if (closes) fences++;
  });
  return lines;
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

/** A hyphen straight before a digit is a minus sign, not a bullet. */
const BULLET = /^(?:[•◦▪▫■●○‣⁃·\uf0b7\uf0a7] ?|[-–—*+](?: |(?=\p{L}))|\d{1,5}[.)] )/u;

export function withoutBullet(text: string): string {
  return text.replace(BULLET, '');
}
