import { randomUUID } from 'node:crypto';
import { Refusal } from '../../engine/core/result.ts';
import { newLife } from '../../engine/pet/life.ts';
import { RecentlyDeleted } from '../storage/recently-deleted.ts';
import type { Keeper } from './keeper.ts';
import { freeCoats } from './present.ts';
import { MOST_PETS, type Kept } from './saved.ts';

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

/** Who lives here: pets arrive, change, leave and come back. Each method gives the pets afterwards. */
export class Household {
  private readonly released = new RecentlyDeleted<{ kept: Kept; place: number }>(
    'That pet is not among those recently let go.',
  );

  constructor(private readonly keeper: Keeper) {}

  adopt(name: string, coat: number): Kept[] {
    return this.keeper.change((pets) => {
      if (!requireRoom(pets).includes(coat)) throw new Refusal('stale', 'Another pet already has that colour.');
      return [...pets, { id: randomUUID(), coat, notify: false, life: newLife(name) }];
    });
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
    const after = this.keeper.change((pets) => pets.toSpliced(place, 1));
    this.released.keep(id, { kept: before[place], place });
    return after;
  }

  unrelease(id: string): Kept[] {
    return this.released.restore(id, (undo) =>
      this.keeper.change((pets) => {
        const coats = requireRoom(pets);
        const coat = coats.includes(undo.kept.coat) ? undo.kept.coat : coats[0];
        return pets.toSpliced(undo.place, 0, { ...undo.kept, coat });
      }),
    );
  }
}
