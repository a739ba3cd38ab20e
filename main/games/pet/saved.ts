import { z } from 'zod';
import { lifeSchema } from '../../../engine/pet/life.ts';
import type { DocumentKind } from '../../storage/document.ts';

export const MOST_PETS = 6;

export const coatSchema = z
  .int()
  .min(0)
  .max(MOST_PETS - 1);

export const keptSchema = z.object({ id: z.string(), coat: coatSchema, notify: z.boolean(), life: lifeSchema });
export type Kept = z.infer<typeof keptSchema>;

const areDistinct = (values: unknown[]): boolean => new Set(values).size === values.length;

const savedSchema = z
  .object({
    /** The time up to which the pets have lived. */
    at: z.int(),
    pets: z.array(keptSchema),
  })
  .refine(({ pets }) => areDistinct(pets.map(({ id }) => id)) && areDistinct(pets.map(({ coat }) => coat)));
export type Saved = z.infer<typeof savedSchema>;

export const PETS: DocumentKind<Saved> = {
  name: 'pets',
  title: 'pets',
  schema: savedSchema,
  empty: { at: 0, pets: [] },
};
