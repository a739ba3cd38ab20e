import fc from 'fast-check';
import { pick, type Dice } from '../core/dice.ts';
import { allows, deedsOf, diceFor } from './battle/by-hand.ts';
import type { BattleAction, BattleState } from './battle/model.ts';
import { legalActions } from './battle/rules.ts';
import type { Character } from './character.ts';
import { createCharacter } from './create.ts';
import { PORTRAITS, withoutDefaults, type Monster } from './monsters/model.ts';
import { tidyNotes } from './sheet/free-text.ts';
import { readCharacterName, readItemName } from './sheet/names.ts';
import { CLASSES, KNOWN_ITEMS, RACES, STATS } from './tables.ts';

export const fixture = (name: string) => new URL(`fixtures/${name}`, import.meta.url);

export function hero(
  changes: Partial<Omit<Character, 'stats'>> & { stats?: Partial<Character['stats']> } = {},
): Character {
  const base = createCharacter({ name: 'Ada', race: 'Human', class: 'fighter', seed: 1 });
  const stats = { strength: 10, dexterity: 10, constitution: 10, intelligence: 10, wisdom: 10, charisma: 10 };
  return { ...base, hp: 12, maxHp: 12, ...changes, stats: { ...stats, ...changes.stats } };
}

/** A legal action at random, of which most are made by hand. */
export function anyAction(state: BattleState, dice: Dice): BattleAction {
  const rolls = deedsOf(state).flatMap((deed) => {
    const faces = diceFor(state, deed).sides.map((sides) => dice.roll(sides));
    return [faces, faces.slice(0, 1)].map((faces) => ({ type: 'roll', deed, faces }) as const);
  });
  const side = pick(dice, ['hero', 'foe'] as const);
  const kinds: BattleAction[][] = [
    rolls,
    rolls,
    [{ type: 'set-hp', side, place: dice.roll(4) - 1, hp: pick(dice, [0, 1, 7]) }],
    [{ type: 'undo' }],
  ];
  const allowed = kinds.map((actions) => actions.filter((action) => allows(state, action)));
  return pick(dice, pick(dice, [legalActions(state), ...allowed.filter(({ length }) => length > 0)]));
}

const AWKWARD = [
  ' - ',
  ' – ',
  '-',
  ':',
  ' ',
  '>',
  '```',
  '• ',
  'x',
  ' x2',
  '50',
  '1,200',
  ' ft',
  'm ',
  'Health: 3/4',
  'Inventory:',
  ' - Elf wizard - level 2',
  'level',
  ' - monster',
  '__proto__',
  '<img src=x onerror=alert(1)>',
  'Zoë',
  '李明',
  '🐉',
  'McCoy',
  '{\\rtf',
  '.',
  '/',
  '*',
  '# ',
  '|',
  ' = ',
];

function names(read: typeof readItemName) {
  const piece = fc.oneof(
    fc.constantFrom(...AWKWARD),
    fc.string({ maxLength: 6 }),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  return fc
    .array(piece, { minLength: 1, maxLength: 4 })
    .map((pieces) => read(pieces.join('')))
    .filter((name) => name.ok)
    .map((name) => name.value);
}

const amount = (min: number) => fc.oneof(fc.integer({ min, max: 40 }), fc.integer({ min, max: 1_000_000 }));

export function characters(name = names(readCharacterName), item = names(readItemName)): fc.Arbitrary<Character> {
  const line = fc.record({ item: fc.oneof(item, fc.constantFrom(...KNOWN_ITEMS)), count: amount(1) });
  return fc
    .record({
      name,
      race: fc.constantFrom(...RACES),
      class: fc.constantFrom(...CLASSES),
      level: fc.integer({ min: 1, max: 100 }),
      experience: amount(0),
      hp: amount(0),
      maxHp: amount(1),
      stats: fc.record(Object.fromEntries(STATS.map((stat) => [stat, amount(1)]))),
      inventory: fc.uniqueArray(line, { selector: ({ item }) => item, maxLength: 6 }),
    })
    .map((character) => JSON.parse(JSON.stringify({ ...character, hp: Math.min(character.hp, character.maxHp) })));
}

export function monsters(): fc.Arbitrary<Monster> {
  const numbers = { hp: amount(1), die: amount(1), miss: fc.integer({ min: 0, max: 100 }), experience: amount(0) };
  const attack = {
    dice: fc.integer({ min: 1, max: 4 }),
    bonus: fc.integer({ min: -2, max: 2 }),
    attacks: fc.integer({ min: 1, max: 3 }),
  };
  const notes = fc.array(names(readItemName), { maxLength: 3 }).map((lines) => tidyNotes(lines.join('\n')));
  return fc
    .record({ name: names(readCharacterName), ...numbers, ...attack, notes, portrait: fc.constantFrom(...PORTRAITS) })
    .map(withoutDefaults);
}
