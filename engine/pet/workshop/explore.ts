import { FULL } from '../pet.ts';
import { statesOf, type Machine, type Situation } from '../rows.ts';
import { startOf, takeTurn, type Turn } from './turn.ts';

/** A tick, what the player did just before it, and all that led there. */
export interface Visit extends Turn {
  fed: boolean;
  movedToy: boolean;
  /** Feedings and moves of the toy, since the start. */
  presses: number;
  previous?: Visit;
}

const CHOICES = [false, true].flatMap((movedToy) => [false, true].map((fed) => ({ fed, movedToy })));

/** Numbers in place of text, because a search makes a hundred thousand of them. */
function keyMaker(machine: Machine): (state: string, nutrition: number, food: number, toy: boolean) => number {
  const states = statesOf(machine);
  const span = FULL + 1;
  return (state, nutrition, food, toy) => ((states.indexOf(state) * span + nutrition) * span + food) * 2 + Number(toy);
}

/**
 * One visit to every situation that a player can bring about, by the shortest way there: fewest ticks, then fewest
 * presses. They come in that order too.
 */
export function explore(machine: Machine): Visit[] {
  const keyOf = keyMaker(machine);
  const situationKey = ({ from, nutrition, food, toy }: Situation): number => keyOf(from, nutrition, Number(food), toy);
  const seenPets = new Set<number>();
  const found = new Map<number, Visit>();

  const onward = (previous?: Visit): Visit[] => {
    const { state, nutrition, food, toy } = previous?.pet ?? startOf(machine);
    return CHOICES.map(({ fed, movedToy }) => {
      const { situation, row, pet } = takeTurn(machine, {
        state,
        nutrition,
        food: fed ? FULL : food,
        toy: toy !== movedToy,
      });
      const presses = (previous?.presses ?? 0) + Number(fed) + Number(movedToy);
      return { situation, row, pet, fed, movedToy, presses, previous };
    });
  };

  for (let layer = onward(); layer.length > 0;) {
    const next: Visit[] = [];
    for (const visit of layer.sort((a, b) => a.presses - b.presses)) {
      const { state, nutrition, food, toy } = visit.pet;
      const where = situationKey(visit.situation);
      const who = keyOf(state, nutrition, food, toy);
      if (!found.has(where)) found.set(where, visit);
      if (!seenPets.has(who)) next.push(...onward(visit));
      seenPets.add(who);
    }
    layer = next;
  }
  return [...found.values()];
}
