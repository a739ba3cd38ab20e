import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatSheet, parseSheet } from '../../index.ts';
import { characters } from '../testing.ts';

const seeded = { seed: 20, numRuns: 1500 };

it('gives back any valid character', () => {
  fc.assert(
    fc.property(characters(), (character) => {
      expect(parseSheet(Buffer.from(formatSheet(character)))).toEqual({ ok: true, value: character, warnings: [] });
    }),
    seeded,
  );
});

interface Parts {
  header: string[];
  fields: string[];
  items: string[];
}
const fields = (change: (line: string) => string) => (parts: Parts) => ({ ...parts, fields: parts.fields.map(change) });
const items = (change: (line: string) => string) => (parts: Parts) => ({ ...parts, items: parts.items.map(change) });
const header = (change: (lines: string[]) => string[]) => (parts: Parts) => ({
  ...parts,
  header: change(parts.header),
});
const either = <T>(...forms: ((value: T) => T)[]) => fc.constantFrom((value: T) => value, ...forms);
const everyLine = (change: (line: string) => string) => (text: string) => text.split('\n').map(change).join('\n');

const wording = fc.tuple(
  either(
    header(([first, rule]) => [
      first.replace(/ - (\w+ \w+) - level/, (_, kind) => ` - ${kind.toUpperCase()} - lvl`),
      rule,
    ]),
  ),
  either(
    ...['–', '—'].map((dash) =>
      header(([first, rule]) => [first.replace(/ - (\w+ \w+) - (?=\w+ \d+$)/, ` ${dash} $1 ${dash} `), rule]),
    ),
  ),
  either(
    header(([first]) => [first]),
    header(([first]) => [first, '-----']),
  ),
  either(header((lines) => ['Friday game: sheet 2', ...lines])),
  either(
    fields((line) =>
      line
        .replace('Health', 'HP')
        .replace('Experience', 'XP')
        .replace(/^(\w{3})\w+/, '$1'),
    ),
  ),
  either(
    fields((line) => line.toUpperCase()),
    fields((line) => line.toLowerCase()),
  ),
  either(fields((line) => line.replace(/^(?!h|x|exp).*/i, '$& (+4)'))),
  either(fields((line) => line.replace(/\d+/g, (digits) => Number(digits).toLocaleString('en')))),
  either(
    fields((line) => line.replace(/([:/]) ?/g, ' $1 ')),
    fields((line) => line.replace(': ', ':')),
  ),
  either((parts: Parts) => ({ ...parts, fields: parts.fields.toReversed() })),
  either(
    fields((line) => line.replace(':', ' =')),
    fields((line) => line.replace(/ ?: ?/, '\t')),
    fields((line) => line.replace(/^(\w+) ?:/, '- **$1:** ')),
    fields((line) => line.replace(/^(\w+) ?:(.*)/, '| *$1* | $2 |')),
  ),
  either(header((lines) => lines.map((line) => (/lvl|level/.test(line) ? `## ${line}` : line)))),
  either(
    items((line) => line.replace(/^\d+/, '$&x')),
    items((line) => line.replace(/^(\d+) (.*)/, '$2 x$1')),
    items((line) => line.replace(/^(\d+) (.*)/, '$2 ($1)')),
    items((line) => line.replace(/^1 /, '')),
  ),
  either(items((line) => line.replace('health potion', 'Health POTIONS'))),
  either(...['- ', '* ', '• '].map((bullet) => items((line) => bullet + line))),
);

const layout = fc.tuple(
  either(...['  ', '\t', '\u00a0'].map((space) => (text: string) => text.replaceAll(' ', space))),
  either(everyLine((line) => `\t  ${line}  `)),
  either((text: string) => `\n${text.replaceAll('\n', '\n\n')}\n`),
  either((text: string) => `\`\`\`text\n${text}\n\`\`\``),
  either(everyLine((line) => `> ${line}`)),
  either(...['\r\n', '\r'].map((end) => (text: string) => text.replaceAll('\n', end))),
);

const HIGH_1252: Record<string, number> = { '’': 0x92, '•': 0x95, '–': 0x96, '—': 0x97 };
const encoding = fc.constantFrom<(text: string) => Uint8Array | string>(
  (text) => text,
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  (text) => Uint8Array.from(text, (letter) => HIGH_1252[letter] ?? letter.charCodeAt(0)),
);

it('gives back a character through any mixture of the forms that people save', () => {
  const everyday = characters(
    fc.constantFrom('Zoë O’Neill', 'Ada - the Bold', 'Mary-Jane', 'Dr: Who', 'R2'),
    fc.constantFrom('Épée', '10 foot pole', 'gold', 'Map of X', 'x-ray specs'),
  );
  fc.assert(
    fc.property(everyday, wording, layout, encoding, (character, wordings, layouts, encode) => {
      const lines = formatSheet(character).split('\n');
      const parts = wordings.reduce((sheet, form) => form(sheet), {
        header: lines.slice(0, 2),
        fields: lines.slice(2, 10),
        items: lines.slice(12).filter(Boolean),
      });
      const text = layouts.reduce(
        (sheet, form) => form(sheet),
        [...parts.header, ...parts.fields, '', 'Inventory:', ...parts.items].join('\n'),
      );
      expect(parseSheet(encode(text))).toEqual({ ok: true, value: character, warnings: [] });
    }),
    seeded,
  );
});

it('answers any bytes with a Result, and what it accepts it can write and read again', () => {
  const mutated = fc
    .tuple(characters(), fc.nat(400), fc.nat(8), fc.uint8Array({ maxLength: 8 }))
    .map(([character, at, cut, junk]) => {
      const bytes = Buffer.from(formatSheet(character));
      return Buffer.concat([bytes.subarray(0, at), junk, bytes.subarray(at + cut)]);
    });
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ maxLength: 300 }), mutated), (bytes) => {
      const result = parseSheet(bytes);
      if (result.ok) expect(parseSheet(formatSheet(result.value))).toMatchObject({ ok: true, value: result.value });
      else expect(result.error.message).not.toBe('');
    }),
    seeded,
  );
});
