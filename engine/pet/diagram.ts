import { HUNGER_LINE, TABLE, tick } from './machine.ts';
import { HISTORY_LENGTH } from './life.ts';
import { FULL, newPet, withFullBowl, withToy, type Pet, type PetState } from './pet.ts';

export interface Arrow {
  from: PetState;
  to: PetState;
}

/** What a screen needs to draw the machine and the chart. */
export interface Diagram {
  /** In the order in which they are tried. */
  states: { state: PetState; when: string }[];
  arrows: Arrow[];
  hungerLine: number;
  full: number;
  historyLength: number;
}

/** Finds the arrows by running the table on every pet that a player can bring about. */
function findArrows(): Arrow[] {
  const keyOf = ({ state, nutrition, food }: Pet): string => `${state} ${nutrition} ${food}`;
  const first = newPet('');
  const pets = new Map([[keyOf(first), first]]);
  const arrows = new Map<string, Arrow>();
  // A Map's iterator also visits what is added on the way.
  for (const pet of pets.values()) {
    for (const tended of [withFullBowl(pet), withToy(pet, true), withToy(pet, false)]) {
      const next = tick(tended).pet;
      arrows.set(`${pet.state} ${next.state}`, { from: pet.state, to: next.state });
      pets.set(keyOf(next), next);
    }
  }
  return [...arrows.values()];
}

export function drawDiagram(): Diagram {
  return {
    states: TABLE.map(({ state, when }) => ({ state, when })),
    arrows: findArrows(),
    hungerLine: HUNGER_LINE,
    full: FULL,
    historyLength: HISTORY_LENGTH,
  };
}
