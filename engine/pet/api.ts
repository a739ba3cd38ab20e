import { readName } from '../core/text.ts';
import { requireInteger, requireValid } from '../core/validate.ts';
import { newPet, petSchema, withFullBowl, withToy, type Pet } from './pet.ts';
import { run } from './run.ts';

export type { Pet } from './pet.ts';

/** A bored pet with full nutrition, no food and no toy. */
export function createPet(name: string): Pet {
  const read = readName(requireValid('name', petSchema.shape.name, name));
  if (!read.ok) throw new RangeError(`name is out of range (${read.error.message})`);
  return newPet(read.value);
}

/** Fills the bowl. The pet notices at its next tick. */
export function feedPet(pet: Pet): Pet {
  return withFullBowl(requireValid('pet', petSchema, pet));
}

/** Puts the toy in or takes it out. The pet notices at its next tick. */
export function toggleToy(pet: Pet): Pet {
  return withToy(requireValid('pet', petSchema, pet), !pet.toy);
}

/** The pet after that many ticks. A large count takes no longer than a small one. */
export function advancePet(pet: Pet, ticks: number): Pet {
  const start = requireValid('pet', petSchema, pet);
  requireInteger('ticks', ticks, 0, Number.MAX_SAFE_INTEGER);
  return run(start, ticks).at(-1)?.pet ?? start;
}
