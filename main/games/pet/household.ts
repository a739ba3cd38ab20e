import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { Refusal } from '../../../engine/core/result.ts';
import { newLife, setPace } from '../../../engine/pet/life.ts';
import type { Pace } from '../../../engine/pet/pace.ts';
import type { Bin, Trash } from '../../storage/trash.ts';
import type { Keeper } from './keeper.ts';
import { freeCoats } from './present.ts';
import { MOST_PETS, keptSchema, type Kept } from './saved.ts';

const releasedSchema = z.object({ pet: keptSchema, place: z.int() });
type Released = z.infer<typeof releasedSchema>;

function placeOf(pets: Kept[], id: string): number {
  const place = pets.findIndex((kept) => kept.id === id);
  if (place < 0) throw new Refusal('no-pet', 'That pet no longer lives here.');
  return place;
}

function requireRoom(pets: Kept[]): number[] {
  const coats = freeCoats(pets);
  if (coats.length === 0) throw new Refusal('house-full', `You can keep ${MOST_PETS} pets. Let one go first.`);
  return coats;
}

/** Who lives here: pets arrive, change, leave and come back. Each change gives the pets afterwards. */
export class Household {
  private readonly released: Bin<Released>;

  constructor(
    private readonly keeper: Keeper,
    trash: Trash,
  ) {
    this.released = trash.bin({
      name: 'pet',
      title: 'Pet',
      schema: releasedSchema,
      putBack: (released) => this.putBack(released),
    });
  }

  adopt(name: string, coat: number, pace: Pace): Kept[] {
    return this.keeper.change((pets) => {
      if (!requireRoom(pets).includes(coat)) throw new Refusal('stale', 'Another pet already has that colour.');
      return [...pets, { id: randomUUID(), coat, notify: false, life: setPace(newLife(name), pace) }];
    });
  }

  find(id: string): Kept {
    const pets = this.keeper.catchUp();
    return pets[placeOf(pets, id)];
  }

  edit(id: string, revise: (kept: Kept) => Partial<Kept>): Kept[] {
    return this.keeper.change((pets) => {
      const place = placeOf(pets, id);
      return pets.with(place, { ...pets[place], ...revise(pets[place]) });
    });
  }

  release(id: string): Kept[] {
    const before = this.keeper.catchUp();
    const place = placeOf(before, id);
    const pet = before[place];
    return this.released.discard({ id, name: pet.life.pet.name, kept: { pet, place } }, () =>
      this.keeper.change((pets) => pets.toSpliced(place, 1)),
    );
  }

  unrelease(id: string): Kept[] {
    this.released.restore(id);
    return this.keeper.catchUp();
  }

  private putBack({ pet, place }: Released): void {
    this.keeper.change((pets) => {
      if (pets.some(({ id }) => id === pet.id))
        throw new Refusal('present', `${pet.life.pet.name} already lives here.`);
      const coats = requireRoom(pets);
      return pets.toSpliced(place, 0, { ...pet, coat: coats.includes(pet.coat) ? pet.coat : coats[0] });
    });
    // It may have come back through Recently deleted, of which the Pet's screens know nothing.
    this.keeper.announce();
  }
}
