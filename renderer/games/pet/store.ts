import type { PetsView, PetView } from '../../../preload/games/pets.ts';
import { listen, request } from '../../ui/bridge.ts';
import { Mirror } from '../../ui/mirror.ts';

export const household = new Mirror<PetsView>({ pets: [], freeCoats: [] });

listen('pets', (view) => household.set(view));

/** A hungry one, or else one with news, or else the first. */
export function neediestPet(): PetView | undefined {
  const { pets } = household.value;
  return pets.find(({ pet }) => pet.state === 'hungry') ?? pets.find(({ news }) => news.length > 0) ?? pets.at(0);
}

export async function loadPets(): Promise<void> {
  household.set(await request('pets.get', null));
}
