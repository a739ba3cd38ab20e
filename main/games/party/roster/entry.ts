import { z } from 'zod';
import { lookFromName, type Look } from '../../../../cast/look.ts';
import { characterSchema } from '../../../../engine/party/character.ts';
import { lookSchema } from '../../../storage/look.ts';

/** One character in the roster. */
export const entrySchema = z.object({
  id: z.string(),
  revision: z.int(),
  character: characterSchema,
  battle: z.string().nullable(),
  /** Left out, it comes from the name. */
  look: lookSchema.optional(),
  /** Receipts: the sources of the latest payments that have reached this character. */
  paid: z.array(z.string()).optional(),
  /** The receipts that earlier releases wrote, for expeditions alone. */
  expeditions: z.array(z.string()).optional(),
});
export type Entry = z.infer<typeof entrySchema>;

export const lookOf = ({ look, character }: Entry): Look => look ?? lookFromName(character.name);
