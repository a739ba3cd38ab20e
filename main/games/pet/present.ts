import { describeAbsence, describeDoing } from '../../../engine/pet/describe.ts';
import type { PetsView, PetView } from '../../../preload/games/pets.ts';
import { MOST_PETS, type Kept } from './saved.ts';

export function freeCoats(pets: Kept[]): number[] {
  return [...Array(MOST_PETS).keys()].filter((coat) => pets.every((kept) => kept.coat !== coat));
}

function presentPet({ life, ...kept }: Kept): PetView {
  const { absence, waited, ...shown } = life;
  return { ...kept, ...shown, doing: describeDoing(life.pet), meanwhile: describeAbsence(life) };
}

export function present(pets: Kept[]): PetsView {
  return { pets: pets.map(presentPet), freeCoats: freeCoats(pets) };
}
