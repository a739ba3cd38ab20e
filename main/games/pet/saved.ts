import { z } from 'zod';
import { NEW_DIARY } from '../../../engine/pet/diary.ts';
import { EMPTY_FEEDER } from '../../../engine/pet/feeder.ts';
import { CARE_NEEDED } from '../../../engine/pet/growth.ts';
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

const firstFormat = z.looseObject({
  pets: z.array(z.looseObject({ life: z.looseObject({ absence: z.looseObject({}).nullable() }) })),
});

/** Pets from before there were ages looked as youngsters do, so that is where they carry on from. */
function addGrowth(older: unknown): unknown {
  const { pets, ...rest } = firstFormat.parse(older);
  const added = { feeder: EMPTY_FEEDER, growth: { cared: CARE_NEEDED.youngster, played: 0 }, diary: NEW_DIARY };
  return {
    ...rest,
    pets: pets.map(({ life, ...kept }) => ({
      ...kept,
      life: { ...life, ...added, absence: life.absence && { ...life.absence, milestones: [] } },
    })),
  };
}

export const PETS: DocumentKind<Saved> = {
  name: 'pets',
  title: 'pets',
  schema: savedSchema,
  empty: { at: 0, pets: [] },
  migrations: [addGrowth],
};
