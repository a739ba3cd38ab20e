import { capitalize } from '../../core/words.ts';
import type { Character } from '../character.ts';
import { STATS } from '../tables.ts';

/** The sheet exactly as RPG Creator writes it. */
export function formatSheet(character: Character): string {
  const { name, race, level, hp, maxHp, experience, stats, notes = [], inventory } = character;
  return [
    `${name} - ${race} ${character.class} - level ${level}`,
    '-'.repeat(33),
    `Health: ${hp}/${maxHp}`,
    `Experience: ${experience}`,
    ...STATS.map((stat) => `${capitalize(stat)}: ${stats[stat]}`),
    ...notes.map(({ label, text }) => `${label}: ${text}`.trimEnd()),
    '',
    'Inventory:',
    inventory.map(({ item, count }) => `${count} ${item}`).join('\n'),
  ].join('\n');
}
