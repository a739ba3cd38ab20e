import { z } from 'zod';

export const FULL = 100;

export const stateSchema = z.enum(['eating', 'hungry', 'playing', 'bored']);
export type PetState = z.infer<typeof stateSchema>;

export const amountSchema = z.int().min(0).max(FULL);

export const petSchema = z.object({
  name: z.string(),
  state: stateSchema,
  nutrition: amountSchema,
  food: amountSchema,
  toy: z.boolean(),
});
export type Pet = z.infer<typeof petSchema>;

export function newPet(name: string): Pet {
  return { name, state: 'bored', nutrition: FULL, food: 0, toy: false };
}

export function withFullBowl(pet: Pet): Pet {
  return { ...pet, food: FULL };
}

export function withToy(pet: Pet, toy: boolean): Pet {
  return { ...pet, toy };
}
