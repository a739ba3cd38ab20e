import { expect, it } from 'vitest';
import { decodeText } from './decode.ts';

it.each([
  ['Zoë\n1 pitkä miekka\n1 köysi\n1 lääkeyrtti\n1 kirja ja kynä', 'latin1'],
  ['1 café', 'latin1'],
  ['À\u00a0la', 'latin1'],
  ['李明', 'utf8'],
  ['\ufeffZoë 李明', 'utf16le'],
] as const)('reads %j saved as %s', (text, encoding) => {
  expect(decodeText(Buffer.from(text, encoding))).toBe(text.replace('\ufeff', ''));
});

it('reads the quotes and dashes that Windows-1252 has beyond Latin-1', () => {
  expect(decodeText(Uint8Array.of(0x93, 0x8c, 0x94, 0x96, 0x80))).toBe('“Œ”–€');
});

it('refuses marked text that is damaged, unless it is only the start of a file', () => {
  const cut = Buffer.from('\ufeffZoë').subarray(0, -1);
  expect(() => decodeText(cut)).toThrow('damaged or cut short');
  expect(decodeText(cut, true)).toMatch(/^Zo/);
});
