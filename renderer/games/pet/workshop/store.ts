import type { Machine } from '../../../../engine/pet/rows.ts';
import type { WorkshopView } from '../../../../preload/games/pet-workshop.ts';
import { Mirror } from '../../../ui/mirror.ts';
import { Store } from '../../../ui/store.ts';

export const workshop = new Mirror<WorkshopView | null>(null);

/** The workshop's screen keeps its pet's time, so the pet also stands still while another screen shows. */
export const trialPaused = new Store(false);

export function setMachine(machine: Machine): Promise<boolean> {
  return workshop.change('petWorkshop.setMachine', { machine });
}
