import { decodeText } from '../../core/decode.ts';
import { Refusal } from '../../core/result.ts';
import { LIMITS } from '../tables.ts';

// eslint-disable-next-line no-control-regex -- control characters are what marks a file as binary
const BINARY = /[\x00-\x08\x0e-\x19\x1b-\x1f]/;
// eslint-disable-next-line no-control-regex -- how .docx and .doc files start
const OFFICE_FILE = /^(?:PK\x03\x04|ÐÏ\x11à)/;

export function checkSheetSize(bytes: number): void {
  if (bytes > LIMITS.sheetBytes) {
    throw new Refusal('too-large', 'The file is larger than 1 MB, which no sheet is. Check that it is the right file.');
  }
}

/** The document format that a text starts like, if any. */
export function foreignFormat(text: string): string | null {
  if (text.startsWith('{\\rtf')) return 'a rich text (RTF) file';
  if (text.startsWith('%PDF-')) return 'a PDF';
  return /^<(!doctype html|html|\?xml)\b/i.test(text) ? 'a web page or XML document' : null;
}

export function decodeSheet(sheet: string | Uint8Array): string {
  const isText = typeof sheet === 'string';
  checkSheetSize(sheet.length);
  if (isText) checkSheetSize(new TextEncoder().encode(sheet).length);
  const text = isText ? sheet : decodeText(sheet);
  const format =
    foreignFormat(text.trimStart()) ?? (OFFICE_FILE.test(text) && 'a Word document or another binary file');
  if (format) {
    throw new Refusal(
      'not-text',
      `This is ${format}. Open it in its own program and use Save As to save it as plain text (.txt).`,
    );
  }
  if (BINARY.test(text)) {
    throw new Refusal(
      'not-text',
      'This file holds control characters, as a binary file does, or UTF-16 text without a byte-order mark. ' +
        'Open it in its own program and use Save As to save it as plain text (.txt) in UTF-8.',
    );
  }
  return text;
}
