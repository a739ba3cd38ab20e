import { analyse } from 'chardet';
import iconv from 'iconv-lite';

/** What Notepad, Word and TextEdit write. The first two come with a byte-order mark. */
const ENCODINGS = ['UTF-16LE', 'UTF-16BE', 'UTF-8'];

export function decodeText(bytes: Uint8Array): string {
  const found = analyse(bytes).find(({ name, confidence }) => ENCODINGS.includes(name) && confidence >= 80);
  return iconv.decode(bytes, found?.name ?? 'windows-1252');
}
