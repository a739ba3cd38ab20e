import { Refusal } from '../../core/result.ts';
import { LIMITS } from '../tables.ts';

// Bytes 0x80 to 0x9f. Some Node versions decode "windows-1252" as Latin-1, which loses curly quotes and dashes.
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

// eslint-disable-next-line no-control-regex -- control characters are what marks a file as binary
const BINARY = /[\x00-\x08\x0e-\x19\x1b-\x1f]/;

export function checkSheetSize(bytes: number): void {
  if (bytes > LIMITS.sheetBytes) {
    throw new Refusal('too-large', 'The file is larger than 1 MB, which no sheet is. Check that it is the right file.');
  }
}

function decodeBytes(bytes: Uint8Array): string {
  const utf16 =
    bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : bytes[0] === 0xfe && bytes[1] === 0xff && 'utf-16be';
  try {
    return new TextDecoder(utf16 || 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    if (utf16 || (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf)) {
      throw new Refusal(
        'encoding',
        'The text is damaged or cut short. Open it in an editor and save it as plain text again.',
      );
    }
    return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join('');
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
  const text = isText ? sheet : decodeBytes(sheet);
  const format = foreignFormat(text.trimStart()) ?? (BINARY.test(text) && 'a Word document or another binary file');
  if (format) {
    throw new Refusal(
      'not-text',
      `This is ${format}. Open it in its own program and use Save As to save it as plain text (.txt).`,
    );
  }
  return text;
}
