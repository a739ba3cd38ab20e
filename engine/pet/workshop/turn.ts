// One tick of any machine, in the Classic space.
import { perform, situationOf, type Body } from '../machine.ts';
import { FULL } from '../pet.ts';
import { firstApplying, type Machine, type Situation } from '../rows.ts';
import { spaceOf } from '../space.ts';

/** A pet whose states are a machine's own, with its space. */
export interface TrialPet extends Body<string> {
  food: number;
  toy: boolean;
}

export interface Turn {
  situation: Situation;
  /** The index of the row that applied. With -1 none did, and the pet kept its state and did nothing. */
  row: number;
  pet: TrialPet;
}

export function startOf({ start }: Machine): TrialPet {
  return { state: start, nutrition: FULL, food: 0, toy: false };
}

export function takeTurn({ rows }: Machine, before: TrialPet): Turn {
  const pet = { ...before };
  const space = spaceOf(pet);
  const situation = situationOf(before, space);
  const row = firstApplying(rows, situation);
  pet.state = rows[row]?.state ?? before.state;
  pet.nutrition = perform(rows[row]?.action, situation.nutrition, space);
  return { situation, row, pet };
}
