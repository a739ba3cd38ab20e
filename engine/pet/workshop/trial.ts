// The pet that runs on the workshop's machine.
import { FULL } from '../pet.ts';
import type { Action, Machine } from '../rows.ts';
import { extendTrace, markFed, sampleOf, type Sample } from '../trace.ts';
import { pathTo } from './check.ts';
import type { Visit } from './explore.ts';
import { startOf, takeTurn, type TrialPet, type Turn } from './turn.ts';

export interface Trial {
  pet: TrialPet;
  /** In ticks. */
  age: number;
  last: Turn | null;
  /** Each with what the pet did, since a tick that no row covers has a state but no action. */
  history: (Sample<string> & { action: Action | null })[];
}

export const TRIAL_MOVES = ['tick', 'feed', 'toy', 'restart'] as const;
export type TrialMove = (typeof TRIAL_MOVES)[number];

export function newTrial(machine: Machine): Trial {
  const pet = startOf(machine);
  return { pet, age: 0, last: null, history: [{ ...sampleOf(pet), action: null }] };
}

export function moveTrial(machine: Machine, trial: Trial, move: TrialMove): Trial {
  const { pet, age, history } = trial;
  switch (move) {
    case 'restart':
      return newTrial(machine);
    case 'feed':
      return { ...trial, pet: { ...pet, food: FULL }, history: markFed(history) };
    case 'toy':
      return { ...trial, pet: { ...pet, toy: !pet.toy } };
    case 'tick': {
      const last = takeTurn(machine, pet);
      const sample = { ...sampleOf(last.pet), action: machine.rows[last.row]?.action ?? null };
      return { pet: last.pet, age: age + 1, last, history: extendTrace(history, [sample]) };
    }
  }
}

/** A new pet, taken through all that leads to a visit. */
export function trialAt(machine: Machine, visit: Visit | undefined): Trial {
  return pathTo(visit)
    .flatMap(({ fed, movedToy }) => [fed && 'feed', movedToy && 'toy', 'tick'] as const)
    .reduce((trial, move) => (move ? moveTrial(machine, trial, move) : trial), newTrial(machine));
}
