import type { PetView } from '../../../preload/games/pets.ts';
import { recall, remember } from '../../ui/settings.ts';
import { household } from './store.ts';

const KEY = 'pet.selected';

/** An element that calls this must watch `settings` and `household`. */
export function selectedPet(): PetView | undefined {
  const { pets } = household.value;
  return pets.find(({ id }) => id === recall(KEY, '')) ?? pets[0];
}

export function selectPet(id: string): void {
  remember(KEY, id);
}
