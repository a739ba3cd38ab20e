import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { readJson } from '../../core/testing.ts';
import { formatSheet, parseSheet } from '../../index.ts';
import { fixture, hero } from '../testing.ts';

const expected = readJson(fixture('as-typed/expected.json'));
const parseFile = (name: string) => parseSheet(readFileSync(fixture(`as-typed/${name}`)));
const clean = formatSheet(hero());
const refusal = (sheet: string | Uint8Array) => {
  const result = parseSheet(sheet);
  return result.ok ? undefined : result.error;
};

describe('the reference forms', () => {
  it.each(expected.sameAsClean as string[])('reads %s as the clean sheet', (name) => {
    expect(parseFile(name)).toEqual({ ok: true, value: expected.character, warnings: [] });
  });

  it('keeps a note, warns of it and writes it back', () => {
    const result = parseFile('notes.txt');
    expect(result).toMatchObject({ ok: true, value: expected.character, warnings: [{ line: 11 }] });
    expect(formatSheet(unwrap(result))).toBe(readFileSync(fixture('as-typed/notes.txt'), 'utf8'));
  });

  it.each(Object.entries(expected.refused) as [string, { mentions: string; line?: number }][])(
    'refuses %s',
    (name, { mentions, line }) => {
      const error = refusal(readFileSync(fixture(`as-typed/${name}`)));
      expect(error?.message.toLowerCase()).toContain(mentions);
      if (line) expect(error?.line).toBe(line);
    },
  );
});

// These sheets are other people's, so they are read where they lie and only if they are there.
const published = new URL('../../../../shared/reference/sheets/published/', import.meta.url);
it.skipIf(!existsSync(published))('opens every sheet that RPG Creator has published', () => {
  const results = readdirSync(published).map((name) => parseSheet(readFileSync(new URL(name, published))));
  expect(results.length).toBeGreaterThan(0);
  for (const result of results) expect(result).toMatchObject({ ok: true, warnings: [] });
});

it('reads a missing Experience as 0, and no inventory as an empty one', () => {
  const old = clean.replace('Experience: 0\n', '').replace(/\n\nInventory:[^]*/, '');
  expect(unwrap(parseSheet(old))).toEqual(hero({ inventory: [] }));
});

it('reads negative health as 0, with a warning', () => {
  expect(parseSheet(clean.replace('12/12', '-3/12'))).toMatchObject({ value: { hp: 0 }, warnings: [{ line: 3 }] });
});

it.each([
  ['torch', 'torch', 1],
  ['2 x Torch', 'torch', 2],
  ['torch ×3', 'torch', 3],
  ['1,200 gold', 'gold', 1200],
  ['10 foot pole', '10 foot pole', 1],
  ['2 10 foot pole', '10 foot pole', 2],
  ['1.5 kg flour', '1.5 kg flour', 1],
  ['3 maps', 'maps', 3],
  ['2 arrows x20', 'arrows x20', 2],
  ['2 x-ray specs', 'x-ray specs', 2],
  ['2x4 plank', '2x4 plank', 1],
  ['1 Scroll: Fireball', 'Scroll: Fireball', 1],
  ['* Scroll: Fireball', 'Scroll: Fireball', 1],
  ['2. 3 water', 'water', 3],
  ['__proto__', '__proto__', 1],
])('reads the item line %s', (line, item, count) => {
  expect(unwrap(parseSheet(formatSheet(hero({ inventory: [] })) + line)).inventory).toEqual([{ item, count }]);
});

it.each([
  ['Ada - the Bold - Human fighter - level 1', 'Ada - the Bold'],
  ['Mary-Jane—Human fighter—LVL 1', 'Mary-Jane'],
  ['Friday - game night - level 9\nAda - Human fighter - level 1', 'Ada'],
  ['Campaign: Friday\n```Ada - Human fighter - level 1', 'Ada'],
])('finds the name in %j', (header, name) => {
  expect(unwrap(parseSheet(clean.replace(/.*/, header)))).toEqual(hero({ name }));
});

it.each([
  ['Human fighter', 'Half-Elf fighter', 'unknown-race', 1],
  ['level 1', 'level 101', 'out-of-range', 1],
  ['Ada', 'A'.repeat(81), 'name-long', 1],
  [' - level 1', '', 'no-header', 1],
  ['12/12', '12', 'not-a-number', 3],
  ['12/12', '0/0', 'out-of-range', 3],
  ['Experience: 0', 'Experience: 1.200', 'not-a-number', 4],
  ['Experience: 0', 'Experience: 12,00', 'not-a-number', 4],
  ['Strength: 10', 'Strength: 0', 'out-of-range', 5],
  ['Strength: 10', 'Strength 10', 'unknown-line', 5],
  ['2 torch', '-2 torch', 'out-of-range', 15],
  ['2 torch', '2.5 torch', 'not-a-number', 15],
  ['2 torch', '999,999 water', 'out-of-range', 16],
])('refuses %j changed to %j', (from, to, code, line) => {
  expect(refusal(clean.replace(from, to))).toMatchObject({ code, line });
});

it('refuses what is too large, too long or not text', () => {
  const items = (count: number) =>
    formatSheet(hero({ inventory: [] })) + Array.from({ length: count }, (_, i) => `1 item${i}`).join('\n');
  expect(refusal(items(10_000))).toBeUndefined();
  expect(refusal(items(10_001))?.code).toBe('too-many-items');
  expect(refusal(clean.padEnd(1_048_576))).toBeUndefined();
  expect(refusal(clean.padEnd(1_048_577))?.code).toBe('too-large');
  for (const start of ['%PDF-1.7', 'PK\x03\x04', '\0\0'])
    expect(refusal(Buffer.from(start + clean))?.message).toContain('plain text');
});
