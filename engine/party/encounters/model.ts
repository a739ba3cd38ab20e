import { z } from 'zod';
import { wholeNumber } from '../../core/text.ts';
import type { Monster } from '../monsters/model.ts';
import { LIMITS } from '../tables.ts';

/** The item that money is kept as. */
export const GOLD = 'gold';
export const MOST_TREASURES = 100;

export const treasureSchema = z
  .array(z.object({ item: z.string().min(1), count: wholeNumber(1, LIMITS.number) }))
  .max(MOST_TREASURES);
export type Treasure = z.infer<typeof treasureSchema>;

/** An encounter as its file has it, with whole monsters in place of their ids. */
export interface EncounterSheet {
  name: string;
  /** The line, front first. */
  groups: { monster: Monster; count: number }[];
  notes?: string;
  treasure?: Treasure;
}
