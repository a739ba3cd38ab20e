import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { readJson } from '../../core/testing.ts';
import { formatSheet, parseSheet } from '../../index.ts';
import { mendKnownItems } from '../inventory.ts';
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
  ['torch (2)', 'torch', 2],
  ['2 torch (2)', 'torch (2)', 2],
  ['4 Small Health Potions', 'small health potion', 4],
  ['torches x2', 'torch', 2],
  ['torch: 2', 'torch', 2],
  ['torch\t2', 'torch', 2],
  ['2 **torches**', 'torch', 2],
  ['1 *lucky* coin', '*lucky* coin', 1],
  ['Level 3 scroll', 'Level 3 scroll', 1],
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
  ['12/12', '9 (12)', 'not-a-number', 3],
  ['12/12', '0', 'out-of-range', 3],
  ['Strength: 10', 'Strength: +4 (19)', 'not-a-number', 5],
  ['12/12', '0/0', 'out-of-range', 3],
  ['Experience: 0', 'Experience: 1.200', 'not-a-number', 4],
  ['Experience: 0', 'Experience: 12,00', 'not-a-number', 4],
  ['Strength: 10', 'Strength: 0', 'out-of-range', 5],
  ['Strength: 10', 'Strength ten', 'unknown-line', 5],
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

it.each([
  [/.*/, 'Name: Ada\nRace: Human\nClass: Fighter\nLevel: 1'],
  [/.*/, '# Ada\n**Race:** Human\n**Class:** Fighter\n**Level:** 1'],
  [/.*/, 'Ada\nLevel 1 Human fighter'],
  [/.*/, '| Name | Ada |\n|---|---|\n| Race | Human |\n| Class | fighter |\n| Level | 1 |'],
  [/.*/, '**Ada** - *Human fighter* - level 1'],
  ['12/12', '12'],
  ['12/12', '12 HP (2d8+3)'],
  ['12/12', '12 (max 12)'],
  ['Health: 12/12', 'Max HP: 12\nCurrent HP: 12'],
  ['Experience: 0', 'XP: 0/50\nAttack: d15\nMiss: 40%'],
  [/Strength[^]*Charisma: 10/, '| STR | DEX | CON | INT | WIS | CHA |\n|-|-|-|-|-|-|\n' + '| 10 (+0) '.repeat(6) + '|'],
  [
    /Inventory[^]*/,
    '## Items\n| Item | Count |\n|--|--|\n|50 ft rope|1|\n|small health potions|4|\n|torch|2|\n|water|3|\n|rations|1|',
  ],
])('reads %s typed as %j', (from, to) => {
  expect(parseSheet(clean.replace(from, to))).toEqual({ ok: true, value: hero(), warnings: [] });
});

describe('several fields on one line', () => {
  const stats = { strength: 16, dexterity: 12, constitution: 15, intelligence: 10, wisdom: 11, charisma: 9 };
  const typed = (text: string) => clean.replace(/Strength[^]*Charisma: 10/, text);

  it.each([
    'STR 16  DEX 12  CON 15\nINT 10  WIS 11  CHA 9',
    'Str: 16, Dex: 12, Con: 15, Int: 10, Wis: 11, Cha: 9',
    'STR 16 (+3) | DEX 12 (+1) | CON 15 (+2) | INT 10 (+0) | WIS 11 (+0) | CHA 9 (-1)',
    'Strength=16; Dexterity=12; Constitution=15\n- Int 10 / Wis 11\nCharisma: 9',
    'Stats: STR 16, DEX 12, CON 15, INT 10, WIS 11, CHA 9',
    'STR:\t16\tDEX:\t12\tCON:\t15\nINT:\t10\tWIS:\t11\tCHA:\t9',
    'STR DEX CON INT WIS CHA\n16  12  15  10  11  9',
    'CHA\tWIS\tINT\n9 (-1)\t11 (+0)\t10 (+0)\nSTR DEX CON\n16 12 15',
  ])('reads the stats typed as %j', (text) => {
    expect(parseSheet(typed(text))).toEqual({ ok: true, value: hero({ stats }), warnings: [] });
  });

  it('reads the other fields so too', () => {
    const sheet = clean.replace(
      /^[^]*Experience: 0/,
      'Name: Ada\nRace: Human | Class: Fighter | Level: 1\nHP 9/12 XP 5',
    );
    expect(parseSheet(sheet)).toEqual({ ok: true, value: hero({ hp: 9, experience: 5 }), warnings: [] });
  });

  it.each([
    ['STR 16 DEX 12 STR 9', 'field-twice'],
    ['STR 16 DEX twelve', 'not-a-number'],
    ['STR DEX CON INT WIS CHA\n16 12 15 10 11', 'unknown-line'],
  ])('refuses %j, and names its line', (text, code) => {
    expect(refusal(typed(text))).toMatchObject({ code, line: 5 });
  });

  it('leaves a note alone', () => {
    const sheet = `${clean.replace('Wisdom', 'Stats: STR 18, CON 16\nWisdom')}\nNotes:\nSTR 3 DEX 4`;
    const notes = [
      { label: 'Stats', text: 'STR 18, CON 16' },
      { label: 'Notes', text: 'STR 3 DEX 4' },
    ];
    expect(unwrap(parseSheet(sheet))).toEqual(hero({ notes }));
  });
});

it.each([
  ['after the inventory', `${clean}\n\nNotes:\nOwes the guild\n2 debts`],
  ['among the fields', clean.replace('Wisdom', 'Notes:\n- Owes the guild\n- 2 debts\nWisdom')],
  ['under a heading', `${clean}\n## Notes\nOwes the guild\n2 debts`],
])('keeps the lines of notes %s', (_where, sheet) => {
  const notes = ['Owes the guild', '2 debts'].map((text) => ({ label: 'Notes', text }));
  expect(parseSheet(sheet)).toMatchObject({ value: hero({ notes }), warnings: [{ code: 'unknown-field' }] });
  expect(unwrap(parseSheet(formatSheet(hero({ notes }))))).toEqual(hero({ notes }));
});

it('names the cause for UTF-16 without a mark', () => {
  const message = refusal(Buffer.from(clean, 'utf16le'))?.message;
  expect([message?.includes('UTF-16'), message?.includes('Word')]).toEqual([true, false]);
});

it('mends the potions that were stored in the plural', () => {
  const inventory = ['small health potion', 'maps', 'Small health potions'].map((item) => ({ item, count: 2 }));
  expect(mendKnownItems(hero({ inventory })).inventory).toEqual([{ ...inventory[0], count: 4 }, inventory[1]]);
});
