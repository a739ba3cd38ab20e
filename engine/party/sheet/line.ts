export interface Line {
  /** Counted from 1, as an editor shows it. */
  number: number;
  text: string;
  /** How many code fences stand above this line. */
  fences: number;
  /** A blank line, a rule or a fence comes before it. */
  startsParagraph: boolean;
  /** It is a Markdown heading, or has a rule straight below it. */
  isHeading: boolean;
  /** Its parts, if tabs or the bars of a table divide it. */
  cells?: string[];
}

/** For a pattern: any dash that people type, or two hyphens. */
export const DASH = '(?:--?|[‐-―−])';

/** A hyphen straight before a digit is a minus sign, not a bullet. */
const BULLET = /^(?:[•◦▪▫■●○‣⁃·\uf0b7\uf0a7] ?|[-–—*+](?: |(?=\p{L}))|\d{1,5}[.)] )/u;

export function withoutBullet(text: string): string {
  return text.replace(BULLET, '');
}
