// A monster as text, in the style of a character's sheet.
import { safeFileName } from '../../core/file-name.ts';
import { formatNotes } from '../sheet/free-text.ts';
import { formatDamage } from './damage.ts';
import type { Monster } from './model.ts';

/** Each field as the sheet has it, by label. */
export function monsterFacts(monster: Monster): Map<string, string> {
  const { hp, attacks = 1, miss, experience, portrait } = monster;
  const facts = {
    Health: `${hp}`,
    'Attack die': formatDamage(monster),
    ...(attacks > 1 && { Attacks: `${attacks}` }),
    'Miss chance': `${miss}%`,
    Experience: `${experience}`,
    ...(portrait && { Portrait: portrait }),
  };
  return new Map(Object.entries(facts));
}

export function formatMonsterSheet(monster: Monster): string {
  const fields = [...monsterFacts(monster)].map(([label, value]) => `${label}: ${value}`);
  return [`${monster.name} - monster`, '-'.repeat(33), ...fields, ...formatNotes(monster.notes)].join('\n');
}

export function monsterFileName({ name }: Monster): string {
  return safeFileName(name, '_monster.txt');
}
