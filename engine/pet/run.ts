import { tick } from './machine.ts';
import type { Pet, PetState } from './pet.ts';

/** One tick, or many that are all alike. */
export interface Stretch {
  from: PetState;
  /** As each of the ticks leaves it. */
  pet: Pet;
  why: string;
  ticks: number;
}

export function isSameCondition(a: Pet, b: Pet): boolean {
  return a.state === b.state && a.nutrition === b.nutrition && a.food === b.food;
}

/** Once a tick changes nothing, no later one will. That comes within 55 ticks, so any count costs about the same. */
export function run(start: Pet, ticks: number): Stretch[] {
  const stretches: Stretch[] = [];
  for (let left = ticks, before = start; left > 0;) {
    const { pet, why } = tick(before);
    const length = isSameCondition(before, pet) ? left : 1;
    stretches.push({ from: before.state, pet, why, ticks: length });
    left -= length;
    before = pet;
  }
  return stretches;
}
