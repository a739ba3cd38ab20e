import { readFileSync } from 'node:fs';
import { extractText } from 'unpdf';

/** The text of each page. */
export async function readPdf(file: string) {
  const { text } = await extractText(new Uint8Array(readFileSync(file)));
  return text.map((page) => page.replace(/\s+/g, ' '));
}
