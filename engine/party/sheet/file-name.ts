import { safeFileName } from '../../core/file-name.ts';
import type { Character } from '../character.ts';

function numberedFileName(character: Character, copy: number): string {
  const { name, race, level } = character;
  return safeFileName(name, `_the_${race}_${character.class}_lvl${level}${copy > 1 ? ` (${copy})` : ''}.txt`);
}

export function sheetFileName(character: Character): string {
  return numberedFileName(character, 1);
}

/** Names that differ from each other and from `present`, even on a disk that ignores letter case. */
export function distinctSheetFileNames(characters: Character[], present: string[] = []): string[] {
  const taken = new Set(present.map((name) => name.normalize().toLowerCase()));
  return characters.map((character) => {
    let copy = 1;
    while (taken.has(numberedFileName(character, copy).toLowerCase())) copy++;
    const name = numberedFileName(character, copy);
    taken.add(name.toLowerCase());
    return name;
  });
}
