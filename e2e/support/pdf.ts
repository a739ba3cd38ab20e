import { execFileSync } from 'node:child_process';
import { electronPath } from '../../build/electron.ts';

const READER = `
  import { readFileSync } from 'node:fs';
  import { extractText } from 'unpdf';
  const { text } = await extractText(new Uint8Array(readFileSync(process.argv[1])));
  console.log(JSON.stringify(text));`;

/** The text of each page. unpdf does not load in Node 20, so it runs in the newer Node that Electron carries. */
export function readPdf(file: string) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const output = execFileSync(electronPath, ['--input-type=module', '-e', READER, file], { env, encoding: 'utf8' });
  return (JSON.parse(output.trim().split('\n').at(-1)!) as string[]).map((page) => page.replace(/\s+/g, ' '));
}
