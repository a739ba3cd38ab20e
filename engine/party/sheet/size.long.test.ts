import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseSheet } from './parse.ts';

// Quadratic work on a megabyte is some 10^11 steps, so it could never finish. The benchmark measures the growth.
it('gets through a full megabyte of any repeated pattern, wherever it stands', () => {
  const piece = fc.constantFrom(
    ' ',
    '\r',
    '\n',
    '-',
    ' - ',
    '1',
    '1,',
    ',000',
    '>',
    '`',
    'x',
    ' x1',
    ':',
    'a:b\n',
    '/',
    '- level',
    '•',
    'é',
    '~',
  );
  const start = fc.constantFrom(
    '',
    'A - Elf rogue - level 1\n',
    'A - Elf rogue - level 1\nHealth: ',
    'A - Elf rogue - level 1\nInventory:\n',
  );
  fc.assert(
    fc.property(start, fc.array(piece, { minLength: 1, maxLength: 2 }), (opening, pieces) => {
      const pattern = pieces.join('');
      const text = `${opening}${pattern.repeat(1_040_000 / Buffer.byteLength(pattern))}!`;
      expect(parseSheet(text)).toMatchObject({ ok: false, error: { code: expect.not.stringMatching('too-large') } });
    }),
    { seed: 20, numRuns: 40 },
  );
});
