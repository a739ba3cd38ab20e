import { drawDiagram, type Diagram } from '../../../../engine/pet/diagram/diagram.ts';
import type { Life } from '../../../../engine/pet/life.ts';
import { STANDARD } from '../../../../engine/pet/machine.ts';
import { actionOf, type Machine } from '../../../../engine/pet/rows.ts';
import { explore } from '../../../../engine/pet/workshop/explore.ts';
import type { Trial } from '../../../../engine/pet/workshop/trial.ts';

/** What is exported: a real pet or the workshop's, with the machine that it runs on. */
export interface Subject extends Pick<Trial, 'age' | 'history'> {
  name: string;
  machine: Machine;
}

export function subjectOfPet({ pet, age, history }: Life): Subject {
  const firstTick = age - history.length + 1;
  const acted = history.map((sample, index) => ({
    ...sample,
    action: firstTick + index > 0 ? actionOf(STANDARD, sample.state) : null,
  }));
  return { name: pet.name, machine: STANDARD, age, history: acted };
}

export const titleOf = ({ name }: Subject): string => `${name}’s state machine`;

export const diagramOf = ({ machine }: Subject): Diagram => drawDiagram(machine, explore(machine), 'paper');
