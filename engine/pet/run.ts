import { COMPANION_MOUTHFUL, serve, type Feeder } from './feeder.ts';
import { tick } from './machine.ts';
import type { Pet, PetState } from './pet.ts';

/** One tick, or many that are all alike. */
export interface Stretch {
  from: PetState;
  /** As each of the ticks leaves them. */
  pet: Pet;
  feeder?: Feeder;
  why: string;
  ticks: number;
}

export function isSameCondition(a: Pet, b: Pet): boolean {
  return a.state === b.state && a.nutrition === b.nutrition && a.food === b.food;
}

function next(before: Pet, feeder?: Feeder): Pick<Stretch, 'pet' | 'feeder' | 'why'> {
  if (!feeder) return tick(before);
  const served = serve(before, feeder);
  const { pet, why } = tick(served.pet, { mouthful: COMPANION_MOUTHFUL });
  return { pet, why, feeder: served.feeder };
}

/**
 * With a feeder, the space is the Companion's. Once a tick changes nothing, no later one will. That comes within
 * 55 ticks, or 120 with a full feeder, so any count costs about the same.
 */
export function run(start: Pet, ticks: number, startFeeder?: Feeder): Stretch[] {
  const stretches: Stretch[] = [];
  for (let left = ticks; left > 0;) {
    const before = stretches.at(-1) ?? { pet: start, feeder: startFeeder };
    const { pet, feeder, why } = next(before.pet, before.feeder);
    const length = isSameCondition(before.pet, pet) && !feeder?.meals ? left : 1;
    stretches.push({ from: before.pet.state, pet, feeder, why, ticks: length });
    left -= length;
  }
  return stretches;
}
