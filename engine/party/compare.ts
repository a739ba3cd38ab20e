import { capitalize } from '../core/words.ts';
import type { Character } from './character.ts';
import { formatTreasure } from './encounters/format.ts';
import type { EncounterSheet } from './encounters/model.ts';
import type { Monster } from './monsters/model.ts';
import { monsterFacts } from './monsters/format.ts';
import { STATS } from './tables.ts';

export interface Difference {
  label: string;
  before: string;
  after: string;
}

/** Characters with the same key are taken for the same person when a sheet is opened. */
export function identityKey(character: Character): string {
  return `${character.race} ${character.class} ${character.name.normalize()}`;
}

function facts(character: Character): Map<string, string> {
  const { level, hp, maxHp, experience, stats, inventory, notes = [] } = character;
  return new Map([
    ['Level', `${level}`],
    ['Health', `${hp}/${maxHp}`],
    ['Experience', `${experience}`],
    ...STATS.map((stat): [string, string] => [capitalize(stat), `${stats[stat]}`]),
    ...inventory.map(({ item, count }): [string, string] => [`Item: ${item}`, `${count}`]),
    ['Notes', notes.map(({ label, text }) => `${label}: ${text}`).join('; ') || 'none'],
  ]);
}

function compare(before: Map<string, string>, after: Map<string, string>): Difference[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((label) => ({ label, before: before.get(label) ?? 'none', after: after.get(label) ?? 'none' }))
    .filter((row) => row.before !== row.after);
}

export function differences(first: Character, second: Character): Difference[] {
  return compare(facts(first), facts(second));
}

/** A sheet that names no portrait leaves it as it is. */
export function monsterDifferences(first: Monster, second: Monster): Difference[] {
  const all = (monster: Monster): Map<string, string> => monsterFacts(monster).set('Notes', monster.notes || 'none');
  return compare(all(first), all({ portrait: first.portrait, ...second }));
}

export function encounterDifferences(first: EncounterSheet, second: EncounterSheet): Difference[] {
  const all = ({ groups, notes, treasure }: EncounterSheet): Map<string, string> =>
    new Map([
      ['Enemies', groups.map(({ monster, count }) => `${count} × ${monster.name}`).join(', ')],
      ['Treasure', formatTreasure(treasure).join(', ') || 'none'],
      ['Notes', notes || 'none'],
    ]);
  return compare(all(first), all(second));
}
