import { describe, expect, it } from 'vitest';
import { deepFreeze, readCsv, scriptedDice } from '../core/testing.ts';
import { unwrap } from '../core/result.ts';
import { attackDie, createCharacter, levelUp } from '../index.ts';
import { mapStats, missChance } from './character.ts';
import { buildCharacter } from './create.ts';
import { addItem, countOf, removeItem, useItem } from './inventory.ts';
import { CLASSES, RACES } from './tables.ts';
import { fixture, hero } from './testing.ts';

describe('creating', () => {
  it('adds race and class, with a floor of 7', () => {
    const made = buildCharacter(
      { name: '  Mc   Coy ', race: 'Dwarf', class: 'barbarian' },
      14,
      mapStats(() => 8),
    );
    expect(made).toMatchObject({ name: 'Mc Coy', level: 1, experience: 0, hp: 14, maxHp: 14 });
    expect(made.stats).toEqual({
      strength: 14,
      dexterity: 8,
      constitution: 14,
      intelligence: 7,
      wisdom: 9,
      charisma: 8,
    });
    expect(made.inventory.map(({ item, count }) => `${count} ${item}`)).toEqual([
      '1 50 ft rope',
      '4 small health potion',
      '2 torch',
      '3 water',
      '1 rations',
    ]);
  });

  it('rolls every HP and stat evenly, also from neighbouring seeds', () => {
    const made = Array.from({ length: 6500 }, (_, seed) =>
      createCharacter({ name: 'A', race: 'Human', class: 'wizard', seed }),
    );
    for (let hp = 8; hp <= 20; hp++)
      expect(Math.abs(made.filter(({ maxHp }) => maxHp === hp).length - 500)).toBeLessThan(86);
    expect(new Set(made.map(({ stats }) => stats.dexterity))).toEqual(new Set([8, 9, 10, 11, 12, 13, 14, 15, 16]));
  });

  it('keeps the floor for every race and class', () => {
    for (const race of RACES) {
      for (const kind of CLASSES) {
        const { stats } = buildCharacter(
          { name: 'A', race, class: kind },
          8,
          mapStats(() => 8),
        );
        expect(Math.min(...Object.values(stats))).toBeGreaterThanOrEqual(7);
      }
    }
  });

  it.each([
    ['name', ''],
    ['name', '> Bo'],
    ['name', 'a\nb'],
    ['name', 'x'.repeat(81)],
    ['race', 'Orc'],
    ['class', 'bard'],
    ['seed', 0.5],
  ])('throws a RangeError that names a bad %s', (field, value) => {
    const create = () => createCharacter({ name: 'A', race: 'Elf', class: 'rogue', seed: 1, [field]: value });
    expect(create).toThrow(RangeError);
    expect(create).toThrow(field);
  });
});

it('derives the attack die and miss chance from current stats', () => {
  const stats = { strength: 11, dexterity: 13, constitution: 15, intelligence: 17, wisdom: 19, charisma: 21 };
  expect(CLASSES.map((kind) => attackDie(hero({ class: kind, stats })))).toEqual([19, 15, 21, 22, 20, 16]);
  expect([7, 19, 20, 30].map((dexterity) => missChance(hero({ stats: { dexterity } })))).toEqual([52, 4, 0, 0]);
});

describe('levelling up', () => {
  it('matches every reference row', () => {
    const rows = readCsv(fixture('level-ups.csv'));
    expect(rows).toHaveLength(197);
    for (const row of rows) {
      const before = hero({
        level: row.level,
        hp: 1,
        maxHp: row.max_hp,
        experience: 7,
        stats: mapStats((stat) => row[stat]),
      });
      const maxHp = row.next_max_hp;
      const stats = mapStats((stat) => row[`next_${stat}`]);
      expect(levelUp(deepFreeze(before))).toEqual({
        ...before,
        level: row.level + 1,
        experience: 0,
        hp: maxHp,
        maxHp,
        stats,
      });
    }
  });

  it('stops at level 100 and at a million', () => {
    expect(levelUp(hero({ level: 100 }))).toEqual(hero({ level: 100 }));
    const grown = levelUp(hero({ maxHp: 999_999, stats: { constitution: 990_000 } }));
    expect([grown.maxHp, grown.stats.constitution]).toEqual([1_000_000, 1_000_000]);
  });
});

describe('items', () => {
  const wounded = (kind: 'cleric' | 'rogue') =>
    unwrap(addItem(hero({ class: kind, hp: 0, maxHp: 30 }), 'Large Health Potion', 1));

  it.each([
    ['rogue', 'small health potion', [3], 3],
    ['cleric', 'small health potion', [3], 7],
    ['rogue', 'large health potion', [10, 2], 12],
    ['cleric', 'large health potion', [10, 2], 24],
    ['cleric', 'large health potion', [20, 6], 30],
    ['cleric', 'torch', [], 0],
  ] as const)('a %s uses a %s, rolling %j', (kind, item, faces, hp) => {
    const after = unwrap(useItem(deepFreeze(wounded(kind)), item, scriptedDice([...faces])));
    expect([after.hp, countOf(after, item)]).toEqual([hp, countOf(wounded(kind), item) - 1]);
  });

  it('drops a line at 0, and refuses what is not there or out of range', () => {
    expect(unwrap(removeItem(hero(), 'torch', 2)).inventory.map(({ item }) => item)).not.toContain('torch');
    const refused = [
      useItem(hero(), 'sword', scriptedDice([])),
      addItem(hero(), 'torch', 999_999),
      addItem(hero(), 'ft rope', 1),
    ];
    expect(refused.map((result) => !result.ok && result.error.code)).toEqual([
      'item-missing',
      'item-count',
      'name-unreadable',
    ]);
  });
});
