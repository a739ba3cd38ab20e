import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatSheet } from '../sheet/format.ts';
import { characters, monsters } from '../testing.ts';
import { formatMonsterSheet, isMonsterSheet, parseMonsterSheet } from './sheet.ts';

const WITCH = { name: 'Zoë’s witch', hp: 1200, die: 8, miss: 25, experience: 15, portrait: 'witch' } as const;
const SHEET = `Zoë’s witch - monster
---------------------------------
Health: 1200
Attack die: d8
Miss chance: 25%
Experience: 15
Portrait: witch`;

it('writes the sheet', () => expect(formatMonsterSheet(WITCH)).toBe(SHEET));

it('gives back any monster, and never mistakes one kind of sheet for the other', () => {
  const property = fc.property(monsters(), characters(), (monster, character) => {
    const sheet = formatMonsterSheet(monster);
    expect(parseMonsterSheet(sheet)).toEqual({ ok: true, value: monster, warnings: [] });
    expect([sheet, formatSheet(character)].map(isMonsterSheet)).toEqual([true, false]);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

it.each<[string, string | Uint8Array]>([
  ['UTF-16', Buffer.from(`\ufeff${SHEET}`, 'utf16le')],
  ['Windows-1252', Buffer.from(SHEET.replace('’', '\x92'), 'latin1')],
  ['loose space', SHEET.replaceAll('\n', ' \r\n\r\n\t').replaceAll(': ', '\u00a0:  ')],
  ['a title and an em dash', `Session 3 - monster\n${SHEET.replace(' - monster', '—Monster')}`],
  ['chat', `Here:\n\`\`\`\n${SHEET.replace(/^/gm, '> ')}\n\`\`\``],
  ['bullets', SHEET.replace(/^(?=.*:)/gm, '• ')],
  ['short labels', 'Zoë’s witch - monster\nxp: 15\nICON: Witch\nMiss: 25\nDamage: 1D8\nHP: 1,200/1,200'],
])('reads %s as the clean sheet', (_name, sheet) => {
  expect(parseMonsterSheet(sheet)).toEqual({ ok: true, value: WITCH, warnings: [] });
});

it.each([
  ['Portrait: witch', 'Portrait: wich', 'unknown-portrait', 'Did you mean witch?'],
  ['Portrait: witch', 'AC: 15', 'unknown-field', '“AC”'],
  ['Health: 1200', 'Health: 3/1200', 'wounded', '1200 HP'],
  ['Experience: 15', '', 'no-experience', 'earns none'],
])('warns when “%s” becomes “%s”', (clean, typed, code, words) => {
  const warnings = [{ code, message: expect.stringContaining(words) }];
  expect(parseMonsterSheet(SHEET.replace(clean, typed))).toMatchObject({ ok: true, warnings });
});

it.each([
  ['d8', '2d6', 'not-a-number', 4],
  ['d8', 'd8+2', 'not-a-number', 4],
  ['25%', '0.25', 'not-a-number', 5],
  ['25%', '101%', 'out-of-range', 5],
  ['1200', '0', 'out-of-range', 3],
  ['Health: 1200', '', 'missing-field', undefined],
  ['Portrait: witch', 'HP: 9', 'field-twice', 7],
  ['Portrait: witch', 'lives in a bog', 'unknown-line', 7],
  ['Portrait: witch', SHEET, 'two-monsters', 7],
  [' - monster', '', 'no-header', 1],
])('refuses “%s” as “%s”', (clean, typed, code, line) => {
  const sheet = SHEET.replace(clean, typed);
  const result = parseMonsterSheet(sheet);
  expect([isMonsterSheet(sheet), !result.ok && [result.error.code, result.error.line]]).toEqual([true, [code, line]]);
});
