import { describe, expect, test } from 'vitest';
import { readCsv } from '../core/testing.ts';
import { battleOdds, damageRange, findSpecies } from './api.ts';
import { SPECIES } from './dex.ts';
import { completeName, searchSpecies } from './names.ts';

const fixture = (name: string) => readCsv(new URL(`fixtures/${name}.csv`, import.meta.url));

test('damage matches every reference row', () => {
  const rows = fixture('damage');
  expect(rows).toHaveLength(753);
  for (const { attacker, defender, move, attack_stage, defense_stage, ...expected } of rows) {
    const options = { attacker, defender, move, attackStage: attack_stage, defenseStage: defense_stage };
    expect(damageRange(options), JSON.stringify(options)).toEqual(expected);
  }
});

test('odds match every reference row', () => {
  const rows = fixture('odds');
  expect(rows).toHaveLength(163);
  for (const { a, b, a_wins } of rows) expect(battleOdds(a, b), `${a} against ${b}`).toBeCloseTo(a_wins, 9);
});

test('an argument out of range is named', () => {
  const good = { attacker: 'Onix', defender: 'Abra', move: 'Tackle', attackStage: 0, defenseStage: 0 };
  const faults = { attacker: 'Togepi', defender: 'constructor', move: 'Dance', attackStage: 7, defenseStage: 0.5 };
  for (const [name, value] of Object.entries(faults)) {
    expect(() => damageRange({ ...good, [name]: value })).toThrow(RangeError);
    expect(() => damageRange({ ...good, [name]: value })).toThrow(new RegExp(`^${name} `));
  }
  expect(() => battleOdds('Onix', 'Togepi')).toThrow(/^b must be .* not Togepi/);
});

describe('names', () => {
  test('every species is found by its own', () => {
    for (const { number, name } of SPECIES) expect(findSpecies(name)).toMatchObject({ value: { number, name } });
  });

  test.each([
    ['Farfetch’d', ["Farfetch'd", 'farfetchd', 'FARFETCH’D']],
    ['Mr. Mime', ['Mr Mime', 'mr.mime', ' MR.  MIME ']],
    ['Nidoran-F', ['Nidoran♀', 'Nidoran ♀️', 'nidoran f', 'Nidoran female', 'Nidoran (F)']],
    ['Nidoran-M', ['Nidoran♂', 'nidoran m', 'Nidoran male']],
    ['Pikachu', ['Píkachü', '\tpikachu\u00a0']],
  ])('%s is found however it is typed', (name, spellings) => {
    for (const typed of spellings) expect(findSpecies(typed), typed).toMatchObject({ value: { name } });
  });

  test.each([
    ['Charzard', 'species-unknown', 'Did you mean Charizard?'],
    ['bulba', 'species-unknown', 'Did you mean Bulbasaur?'],
    ['Nidoran', 'species-ambiguous', 'Nidoran-F or Nidoran-M'],
    ['  ', 'species-empty', 'Type the name'],
  ])('“%s” is refused', (typed, code, words) => {
    expect(findSpecies(typed)).toMatchObject({ ok: false, error: { code, message: expect.stringContaining(words) } });
  });

  test('completion puts beginnings first, and search also takes numbers, types and moves', () => {
    const names = (found: { name: string }[]) => found.map(({ name }) => name);
    expect(names(completeName('kab'))).toEqual(['Kabuto', 'Kabutops']);
    expect(names(completeName('dra'))).toEqual(['Dratini', 'Dragonair', 'Dragonite', 'Seadra']);
    expect(names(searchSpecies('#025'))).toEqual(['Pikachu']);
    expect(names(searchSpecies('ghost'))).toEqual(['Gastly', 'Haunter', 'Gengar']);
    expect(names(searchSpecies('splash'))).toEqual(['Magikarp']);
    expect(searchSpecies('')).toEqual(SPECIES);
  });
});
