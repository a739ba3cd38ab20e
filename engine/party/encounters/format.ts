import { safeFileName } from '../../core/file-name.ts';
import { formatMonsterSheet } from '../monsters/format.ts';
import { monsterKey, type Monster } from '../monsters/model.ts';
import { SHIPPED_MONSTERS } from '../monsters/shipped.ts';
import { formatNotes } from '../sheet/free-text.ts';
import type { EncounterSheet, Treasure } from './model.ts';

export function formatTreasure(treasure: Treasure = []): string[] {
  return treasure.map(({ item, count }) => `${count} ${item}`);
}

const SHIPPED_SHEETS = new Set(Object.values(SHIPPED_MONSTERS).map(formatMonsterSheet));
const isShipped = (monster: Monster): boolean => SHIPPED_SHEETS.has(formatMonsterSheet(monster));

/** The file knows a monster by its name, so namesakes are told apart by a letter. */
function withDistinctNames(groups: EncounterSheet['groups']): EncounterSheet['groups'] {
  const sheetsByName = new Map<string, string[]>();
  const note = (monster: Monster): number => {
    const sheet = formatMonsterSheet(monster);
    const sheets = [...new Set([...(sheetsByName.get(monsterKey(monster.name)) ?? []), sheet])];
    sheetsByName.set(monsterKey(monster.name), sheets);
    return sheets.indexOf(sheet);
  };
  for (const { monster } of groups) if (isShipped(monster)) note(monster);
  return groups.map(({ monster, count }) => {
    const place = note(monster);
    const name = `${[...monster.name].slice(0, 70).join('')} (kind ${place + 1})`;
    return { monster: place === 0 ? monster : { ...monster, name }, count };
  });
}

export function formatEncounterSheet({ name, groups, notes, treasure }: EncounterSheet): string {
  const line = withDistinctNames(groups);
  const own = new Set(line.flatMap(({ monster }) => (isShipped(monster) ? [] : formatMonsterSheet(monster))));
  return [
    `${name} - encounter`,
    '-'.repeat(33),
    ...line.map(({ monster, count }) => `${count} × ${monster.name}`),
    ...(treasure?.length ? ['', 'Treasure:', ...formatTreasure(treasure)] : []),
    ...formatNotes(notes),
    ...[...own].flatMap((sheet) => ['', sheet]),
  ].join('\n');
}

export function encounterFileName({ name }: Pick<EncounterSheet, 'name'>): string {
  return safeFileName(name, '_encounter.txt');
}
