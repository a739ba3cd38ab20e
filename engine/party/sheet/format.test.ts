import { expect, it } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { readJson } from '../../core/testing.ts';
import { formatSheet, parseSheet, sheetFileName, type Character } from '../../index.ts';
import { fixture, hero } from '../testing.ts';
import { distinctSheetFileNames } from './file-name.ts';

it.each(readJson(fixture('exports.json')) as { fileName: string; text: string; character: Character }[])(
  'gives back $fileName byte for byte',
  ({ fileName, text, character }) => {
    expect(unwrap(parseSheet(text))).toEqual(character);
    expect(formatSheet(character)).toBe(text);
    expect(sheetFileName(character)).toBe(fileName);
  },
);

it('ends an empty inventory with one line end, and writes notes after Charisma', () => {
  const text = formatSheet(hero({ inventory: [], notes: [{ label: 'Notes', text: 'owes 5 gold' }] }));
  expect(text.endsWith('Charisma: 10\nNotes: owes 5 gold\n\nInventory:\n')).toBe(true);
});

it.each(['AC/DC', '../Up', '.hidden', '..', 'a<b>:"\\|?*', 'CON.x', '李'.repeat(80), '🐉'.repeat(80)])(
  'makes a safe file name of %s',
  (name) => {
    const fileName = sheetFileName(hero({ name }));
    expect(fileName).toMatch(/^(?!con\.)[^./<>:"\\|?*][^/<>:"\\|?*]*_the_Human_fighter_lvl1\.txt$/i);
    expect(Buffer.byteLength(fileName)).toBeLessThanOrEqual(255);
    expect(fileName.isWellFormed()).toBe(true);
  },
);

it('keeps spaces and accents, and tells namesakes apart in any letter case', () => {
  expect(distinctSheetFileNames([hero({ name: 'Zoë O' }), hero({ name: 'zoë o' })])).toEqual([
    'Zoë O_the_Human_fighter_lvl1.txt',
    'zoë o_the_Human_fighter_lvl1 (2).txt',
  ]);
});
