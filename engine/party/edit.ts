import { z } from 'zod';
import { fail, ok, type Result } from '../core/result.ts';
import { wholeNumber } from '../core/text.ts';
import type { Character } from './character.ts';
import { fitsSheet } from './inventory.ts';
import { CLASSES, LIMITS, RACES, STATS } from './tables.ts';

/** What can be changed by hand, within the limits of a sheet. */
export const editSchema = z
  .strictObject({
    race: z.enum(RACES),
    class: z.enum(CLASSES),
    level: wholeNumber(1, LIMITS.level),
    experience: wholeNumber(0, LIMITS.number),
    hp: wholeNumber(0, LIMITS.number),
    maxHp: wholeNumber(1, LIMITS.number),
    stats: z.record(z.enum(STATS), wholeNumber(1, LIMITS.number)),
  })
  .refine(({ hp, maxHp }) => hp <= maxHp, { path: ['hp'], error: 'Health cannot be above its maximum.' });
export type Edit = z.infer<typeof editSchema>;

export function editCharacter(character: Character, edit: Edit): Result<Character> {
  const edited = { ...character, ...edit };
  return fitsSheet(edited) ? ok(edited) : fail('sheet-full', `${character.name}'s sheet would be too large to open.`);
}
