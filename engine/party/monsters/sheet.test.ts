import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatSheet } from '../sheet/format.ts';
import { meaningfulLines } from '../sheet/lines.ts';
import { splitSections } from '../sheet/sections.ts';
import { characters, monsters } from '../testing.ts';
import { formatMonsterSheet } from './format.ts';
import { guessPortrait } from './portraits.ts';
import { parseMonsterSheet } from './sheet.ts';

const kindsIn = (text: string) => splitSections(meaningfulLines(text)).map(({ kind }) => kind);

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
    expect([sheet, formatSheet(character)].map(kindsIn)).toEqual([['monster'], ['character']]);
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
  ['a bare name', SHEET.replace(' - monster', '')],
  ['a title and a bare name', `Bestiary\n\n${SHEET.replace(/ - monster\n-+/, '')}`],
  ['a label for the name', `Name: ${SHEET.replace(/ - monster\n-+/, '')}`],
  ['Markdown', `## ${SHEET.replace(/^(.*:)/gm, '- **$1**')}`],
  ['a table', SHEET.replace(/-{33}/, '| Field | Value |\n|---|---|').replace(/^(.*): (.*)/gm, '| $1 | $2 |')],
  ['equals signs', SHEET.replaceAll(':', ' =')],
  ['tabs', SHEET.replaceAll(': ', '\t')],
  ['remarks', SHEET.replace('1200', '1200 HP (160d12)').replace('d8', '1d8 slashing')],
  ['the form’s labels', SHEET.replace('Health', 'Health (HP)').replace('Experience', 'Experience for a hit')],
  ['the PDF’s labels', SHEET.replace('Miss chance: 25%', 'Hits on d100: 26 or more').replace('d8', '1–8')],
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
  ['d8', 'd6 + d4', 'not-a-number', 4],
  ['d8', '1d8+2 slashing plus 3 fire', 'not-a-number', 4],
  ['d8', '+4', 'not-a-number', 4],
  ['d8', '41d6', 'out-of-range', 4],
  ['Attack die: d8', 'Attack: +4', 'missing-field', undefined],
  ['25%', '0.25', 'not-a-number', 5],
  ['25%', '101%', 'out-of-range', 5],
  ['1200', '0', 'out-of-range', 3],
  ['Health: 1200', '', 'missing-field', undefined],
  ['Portrait: witch', 'HP: 9', 'field-twice', 7],
  ['Portrait: witch', SHEET, 'two-monsters', 7],
  ['Zoë’s witch - monster', '', 'no-header', 3],
])('refuses “%s” as “%s”', (clean, typed, code, line) => {
  const sheet = SHEET.replace(clean, typed);
  const result = parseMonsterSheet(sheet);
  expect([kindsIn(sheet)[0], !result.ok && [result.error.code, result.error.line]]).toEqual(['monster', [code, line]]);
});

it.each([
  ['Damage: 2d6+2', { die: 6, dice: 2, bonus: 2 }],
  ['Damage: 7 (2d4 − 1) piercing', { die: 4, dice: 2, bonus: -1 }],
  ['Attack: 2 × d6', { die: 6, attacks: 2 }],
  ['Attack: 2xd6', { die: 6, attacks: 2 }],
  ['Attack: claws 1d6+1 x2', { die: 6, bonus: 1, attacks: 2 }],
  ['Attack: +4 to hit, 1d6+2 slashing', { die: 6, bonus: 2 }],
  ['Damage: d6\nAttacks: 3', { die: 6, attacks: 3 }],
  ['Damage: two d6', { die: 6, dice: 2 }],
  ['Damage: d6 twice', { die: 6, attacks: 2 }],
  ['Hit dice: d6', { die: 6 }],
  ['Attack: +4\nDamage: d6', { die: 6, notes: 'Attack: +4' }],
  ['Lives in a bog.\nDamage: d8\nNotes:\n- Hates iron\nAC 15', { notes: 'Lives in a bog.\nHates iron\nAC 15' }],
])('reads %j', (typed, read) => {
  expect(parseMonsterSheet(SHEET.replace('Attack die: d8', typed))).toEqual({
    ok: true,
    value: { ...WITCH, ...read },
    warnings: typed.includes('+4\n') ? [expect.objectContaining({ line: 4 })] : [],
  });
});

it('reads RPG Creator’s multiplier, and a description below a bare name', () => {
  const value = { name: 'Mud man', hp: 9, die: 4, miss: 30, experience: 20, notes: 'A heap of wet clay' };
  const sheet = 'Mud man\nA heap of wet clay\nHP: 9\nDamage: d4\nMiss: 30%\nXP Multiplier: 2x';
  expect(parseMonsterSheet(sheet)).toEqual({ ok: true, value, warnings: [] });
});

it('gives back notes that look like fields, headers or Markdown', () => {
  const notes = 'HP: 9\nOgre - monster\n# Lair\n- a list\n> a quote\n---\nLevel 3\nplain *words*';
  expect(parseMonsterSheet(formatMonsterSheet({ ...WITCH, notes }))).toMatchObject({ value: { ...WITCH, notes } });
});

it.each([
  ['Goblin king', 'goblin'],
  ['Sir Aldric', 'knight'],
  ['Giant toad', 'lizard'],
  ['Mud man', 'slime'],
  ['Dire wolves', 'wolf'],
  ['Icewolf', 'wolf'],
  ['Pirate', 'bandit'],
  ['Xyzzy', 'beast'],
])('guesses the portrait of %s', (name, portrait) => expect(guessPortrait(name)).toBe(portrait));
