import fc from 'fast-check';
import { expect, it } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { formatEncounterSheet } from '../encounters/format.ts';
import { parseTreasure } from '../encounters/treasure.ts';
import { formatMonsterSheet } from '../monsters/format.ts';
import { SHIPPED_MONSTERS } from '../monsters/shipped.ts';
import { characters, hero, monsters } from '../testing.ts';
import { parseSheetFiles } from './file.ts';
import { formatSheet } from './format.ts';

const read = (text: string) => parseSheetFiles([text], Object.values(SHIPPED_MONSTERS))[0];
const values = (text: string) => read(text).map((sheet) => unwrap(sheet).value);
const { goblin, wolf } = SHIPPED_MONSTERS;
const WITCH = { name: 'Bog witch', hp: 22, die: 6, dice: 2, bonus: 2, miss: 25, experience: 15 };
const MUD = { name: 'Mud man', hp: 9, die: 4, miss: 30, experience: 5 };
const bare = (monster: typeof MUD) => formatMonsterSheet(monster).replace(/ - monster\n-+/, '');

it('gives back any characters and monsters that share a file', () => {
  const sheets = fc.array(fc.oneof(characters(), monsters()), { minLength: 1, maxLength: 4 });
  const property = fc.property(sheets, fc.constantFrom('\n', '\n\n', '\n\n---\n\n'), (all, between) => {
    const text = all.map((one) => ('race' in one ? formatSheet(one) : formatMonsterSheet(one))).join(between);
    expect(values(text)).toEqual(all);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

it.each([
  ['bare names', `${bare(WITCH)}\n\n${bare(MUD)}`],
  ['no blank line', `${bare(WITCH)}\n${bare(MUD)}`],
  ['headings', `# Bestiary\n\n## ${bare(WITCH)}\n\n## ${bare(MUD)}`],
  ['labels', `Name: ${bare(WITCH)}\n\nName: ${bare(MUD)}`],
  ['fences', [WITCH, MUD].map((one) => `\`\`\`\n${bare(one)}\n\`\`\``).join('\n')],
])('divides a bestiary with %s', (_form, text) => expect(values(text)).toEqual([WITCH, MUD]));

it('takes no title between two sheets for an item', () => {
  const ada = hero();
  const bo = hero({ name: 'Bo' });
  const text = `${formatSheet(ada)}\n\nPlayer two\n${formatSheet(bo)}\n\n# Monsters\n\n${bare(MUD)}`;
  expect(values(text)).toEqual([ada, bo, MUD]);
  expect(read(text)[1]).toMatchObject({ warnings: [{ code: 'title', line: 19 }] });
});

it('refuses one sheet of several, at its line, and reads the rest', () => {
  const text = [hero(), hero({ name: 'Bo' })]
    .map(formatSheet)
    .join('\n')
    .replace(/(Bo -[^]*)Wisdom: 10/, '$1');
  expect(read(text)).toMatchObject([{ ok: true }, { error: { code: 'missing-field', line: 18 } }]);
});

it('reads what it can of stat blocks from another game', () => {
  const block = (name: string) => `${name}
Medium fiend, lawful evil
- Armor Class 13 (natural armor)
- Hit Points: 52 (8d8 + 16)
STR DEX CON INT WIS CHA
16 (+3) 15 (+2) 15 (+2) 9 (-1) 11 (+0) 11 (+0)
Challenge 3 (700 XP)
Actions
Multiattack. It makes two attacks.
Glaive. Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 8 (1d10 + 3) slashing damage.`;
  const draft = { hp: 52, die: 10, bonus: 3, attacks: 2, notes: expect.stringMatching(/^Medium fiend[^]*Glaive.*\.$/) };
  expect(read(`${block('Pike devil')}\n\n${block('Hook devil')}`).map(unwrap)).toEqual([
    { kind: 'draft', value: { name: 'Pike devil', ...draft } },
    { kind: 'draft', value: { name: 'Hook devil', ...draft } },
  ]);
});

const BOG = {
  name: 'The bog',
  groups: [
    { monster: goblin, count: 4 },
    { monster: wolf, count: 2 },
    { monster: WITCH, count: 1 },
  ],
  treasure: [
    { item: 'gold', count: 50 },
    { item: 'large health potion', count: 2 },
  ],
  notes: 'They wait under the bridge.',
};

it('writes an encounter with the sheets of the monsters that are not shipped', () => {
  const text = formatEncounterSheet(BOG);
  expect(text.match(/.* - (monster|encounter)/g)).toEqual(['The bog - encounter', 'Bog witch - monster']);
  expect(values(text)).toEqual([WITCH, BOG]);
});

it('gives back an encounter of any monsters, namesakes too', () => {
  const property = fc.property(monsters(), (monster) => {
    const line = [monster, { ...MUD, name: 'goblin' }, goblin];
    const sheet = values(formatEncounterSheet({ name: 'Pit', groups: line.map((monster) => ({ monster, count: 2 })) }));
    expect(sheet.at(-1)).toMatchObject({
      groups: [monster, { hp: 9 }, goblin].map((monster) => ({ monster, count: 2 })),
    });
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

it.each([
  'The bog - encounter\n4 goblins\nwolves x2\nBog witch\nTreasure: 50 gp, 2 large health potions\nNotes: They wait under the bridge.',
  'Encounter: The bog\nThey wait under the bridge.\nEnemies: 4 goblins, 2 wolves and a bog witch\nLoot:\nGold: 50\nlarge health potion (2)',
  '# The bog\n## Monsters\n- Goblins: 4\n- 2x **wolf**\n- 1 Bog witch\n## Treasure\n- 50 gold pieces\n- 2 large health potions\n## Notes\nThey wait under the bridge.',
  'The bog\nfour goblins\nTwo wolves\na bog witch\nTreasure: 50 gold, large health potion x2\nNotes: They wait under the bridge.',
  'The bog\nThey wait under the bridge.\n- 4 goblins\n- 2 wolves\n- Bog witch\nTreasure: 50 gp, 2 large health potions',
  'The bog (encounter)\n4 goblins, 2 wolves, Bog witch\nThey wait under the bridge.\nLoot: 50 gp; 2 large health potions',
])('reads the typed encounter %j, with its monster before or after', (typed) => {
  expect(values(`${typed}\n\n${bare(WITCH)}`)).toEqual([WITCH, BOG]);
  expect(parseSheetFiles([typed, bare(WITCH)], [goblin, wolf])[0].map(unwrap)).toEqual([
    { kind: 'encounter', value: BOG },
  ]);
});

it.each([
  'The bog\nEnemies: 4 goblins\nTreasure: 5 gp\n\nThe lair\nEnemies: wolf',
  'The bog - encounter\n4 goblins\nTreasure:\n5 gold\n\nThe lair\n1 wolf',
  'Encounter 1: The bog\n4 goblins\nGold: 5\nEncounter 2: The lair\nwolf',
  '# The bog\n## Enemies\n- 4 goblins\n## Loot\n- 5 gp\n# The lair\n## Enemies\n- wolf',
])('divides the encounters of %j', (typed) => {
  expect(values(typed)).toEqual([
    { name: 'The bog', groups: [{ monster: goblin, count: 4 }], treasure: [{ item: 'gold', count: 5 }] },
    { name: 'The lair', groups: [{ monster: wolf, count: 1 }] },
  ]);
});

it.each([
  ['The bog - encounter 2', 'The bog 2'],
  ['The bog - encounter (night)', 'The bog (night)'],
  ['The bog', 'The bog'],
])('finds the encounter “%s” below and above other sheets', (header, name) => {
  const encounter = `${header}\n2 mud men`;
  const found = { name, groups: [{ monster: MUD, count: 2 }] };
  expect(values(`${encounter}\n\n${bare(MUD)}`)).toEqual([MUD, found]);
  expect(values(`${bare(MUD)}\n\n${formatSheet(hero())}\n\n${encounter}`)).toEqual([MUD, hero(), found]);
});

it('keeps a character’s enemies as a note, and never loses a misspelt encounter without a word', () => {
  expect(values(`${formatSheet(hero())}\n\n## Story\nEnemies: goblins`)).toHaveLength(1);
  expect(read('The bog\n3 gobblins')).toMatchObject([{ error: { code: 'unknown-monster', line: 2 } }]);
  expect(read(`The bog\n3 gobblins\n\n${formatMonsterSheet(MUD)}`)).toMatchObject([{ warnings: [{ line: 2 }] }]);
});

it('divides a treasure at its commas, but not within a name', () => {
  const gold = { item: 'gold', count: 50 };
  const one = (item: string) => ({ item, count: 1 });
  expect(values('Pit - encounter\nwolf\nTreasure: 50 gold, rope, map (old, torn)')).toMatchObject([
    { treasure: [gold, one('rope'), one('map (old, torn)')] },
  ]);
  expect(unwrap(parseTreasure('50 gold, rope\nmap, torn'))).toEqual([gold, one('rope'), one('map, torn')]);
});

it.each([
  ['3 gobblins', 'unknown-monster', 'Did you mean goblin?'],
  ['3 rats', 'unknown-monster', 'Did you mean giant rat?'],
  ['bog witch', 'unknown-monster', 'bestiary. Add its sheet'],
  ['600 goblins\n600 wolves', 'out-of-range', '1,000 enemies'],
  ['Notes: nobody home', 'missing-field', 'no enemies'],
])('refuses an encounter of %j', (typed, code, words) => {
  expect(read(`Pit - encounter\n${typed}`)).toMatchObject([
    { error: { code, message: expect.stringContaining(words) } },
  ]);
});

it('says that an encounter waits for a monster whose sheet lacks a number', () => {
  const files = ['Pit - encounter\n2 bog witches', 'Name: Bog witch\nHP: 22\nAttack: 2d6+1'];
  expect(parseSheetFiles(files, [goblin])).toMatchObject([
    [{ error: { code: 'unknown-monster', message: expect.stringContaining('Finish Bog witch first') } }],
    [{ value: { kind: 'draft' } }],
  ]);
});

it('keeps a name’s apostrophe as typed, and finds the monster by either kind', () => {
  const monster = { ...MUD, name: 'Witch’s cat' };
  expect(values(`Pit - encounter\n2 witch's cats\n\n${bare(monster)}`)).toEqual([
    monster,
    { name: 'Pit', groups: [{ monster, count: 2 }] },
  ]);
});

it('takes no header with words after “monster” for a name', () => {
  expect(read(formatMonsterSheet(MUD).replace('monster', 'monster CR 2'))).toMatchObject([
    { error: { code: 'no-header', line: 1 } },
  ]);
});

it('takes neither a sentence nor experience for treasure', () => {
  expect(read('Pit - encounter\nwolf\nTreasure:\n50 gold\nThe chest is trapped.\nXP: 100')).toMatchObject([
    {
      value: { value: { treasure: [{ item: 'gold', count: 50 }], notes: 'The chest is trapped.\nXP: 100' } },
      warnings: [{ line: 5 }, { line: 6 }],
    },
  ]);
});

it('reads a count in words before the game’s own items, and warns of a potion that would not heal', () => {
  const items = ['two torches', 'a large health potion', 'Seven League Boots', '2 healing potions'];
  const inventory = [
    { item: 'torch', count: 2 },
    { item: 'large health potion', count: 1 },
    { item: 'Seven League Boots', count: 1 },
    { item: 'healing potions', count: 2 },
  ];
  expect(read(formatSheet(hero({ inventory: [] })) + items.join('\n'))).toMatchObject([
    { value: { value: { inventory } }, warnings: [{ code: 'unknown-potion', line: 16 }] },
  ]);
});

it.each([' - ', ' – ', ' -- '])('reads %j between a label and its value as a colon', (dash) => {
  const { name, race, class: kind, level } = hero();
  const labelled = formatSheet(hero()).replace(
    /.*\n-+/,
    `Name: ${name}\nRace: ${race}\nClass: ${kind}\nLevel: ${level}`,
  );
  for (const sheet of [formatSheet(hero()), labelled]) expect(values(sheet.replaceAll(': ', dash))).toEqual([hero()]);
  expect(values(labelled.replace('Name: ', `Name${dash}`))).toEqual([hero()]);
  expect(values(formatMonsterSheet(MUD).replaceAll(': ', dash))).toEqual(values(formatMonsterSheet(MUD)));
  expect(values(`Name${dash}${bare(MUD)}`)).toMatchObject([MUD]);
});

it('leaves the dashes of a header, an item and a note alone', () => {
  const sheet = `${formatSheet(hero({ name: 'Monster', inventory: [] }))}\nHealth - potion\nNotes:\nName - unknown`;
  expect(values(sheet)).toMatchObject([
    { name: 'Monster', inventory: [{ item: 'Health - potion' }], notes: [{ text: 'Name - unknown' }] },
  ]);
  const noted = hero({ notes: [{ label: 'Class - second', text: 'bard' }] });
  expect(values(formatSheet(noted))).toEqual([noted]);
  const below = formatSheet(hero()).replace('Wisdom', 'Father:\nName - unknown\nWisdom');
  expect(values(below)).toEqual([hero({ notes: [{ label: 'Father', text: 'Name - unknown' }] })]);
});
