import type { Machine } from '../../../../engine/pet/rows.ts';
import type { WorkshopView } from '../../../../preload/games/pet-workshop.ts';
import { Mirror } from '../../../ui/mirror.ts';
import { Store } from '../../../ui/store.ts';

export const workshop = new Mirror<WorkshopView | null>(null);

/** The screen keeps the time of the workshop's pet, which stands still whenever it is not being watched. */
export const trialPaused = new Store(false);

export function setMachine(machine: Machine): Promise<boolean> {
  return workshop.change('petWorkshop.setMachine', { machine });
}
