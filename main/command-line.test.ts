import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { namedFiles } from './command-line.ts';

const home = path.resolve('/home');
const inHome = (...names: string[]) => names.map((name) => path.join(home, name));

it('takes the operands, relative to where the command was typed', () => {
  expect(namedFiles(['dicehall', '--no-sandbox', 'a.txt', 'b c.txt'], home, true)).toEqual(inHome('a.txt', 'b c.txt'));
  expect(namedFiles(['dicehall', '--', '-odd.txt'], home, true)).toEqual(inHome('-odd.txt'));
  expect(namedFiles(['dicehall', pathToFileURL(inHome('Zoë 1.txt')[0]).href], '/', true)).toEqual(inHome('Zoë 1.txt'));
});

it("leaves out the app's own folder when run from source", () => {
  expect(namedFiles(['electron', '--inspect=0', '.', 'a.txt'], home, false)).toEqual(inHome('a.txt'));
});
