import type { PetsView } from '../../../preload/games/pets.ts';
import { listen, request } from '../../ui/bridge.ts';
import { Mirror } from '../../ui/mirror.ts';

export const household = new Mirror<PetsView>({ pets: [], freeCoats: [] });

listen('pets', (view) => household.set(view));

export async function loadPets(): Promise<void> {
  household.set(await request('pets.get', null));
}
