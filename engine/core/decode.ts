import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import isUtf8 from 'isutf8';
import { Refusal } from './result.ts';

/**
 * Text as Notepad, Word and TextEdit save it. A statistical detector will not do: it takes a short Finnish text in
 * Windows-1252 for Baltic. With `isPart`, the bytes may stop in the middle of a character.
 */
export function decodeText(bytes: Uint8Array, isPart = false): string {
  const encoding = getBOMEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  try {
    return new TextDecoder(encoding, { fatal: !isPart }).decode(bytes);
  } catch {
    throw new Refusal(
      'encoding',
      'The text is damaged or cut short. Open it in an editor and save it as plain text again.',
    );
  }
}
