import type { PetCalls, PetsView } from '../../../preload/calls/pets.ts';
import type { CallInput } from '../../../preload/contract.ts';
import { attempt, call, listen, request } from '../../ui/bridge.ts';
import { Store } from '../../ui/store.ts';

type Change = Exclude<keyof PetCalls, 'pets.diagram'>;

export const household = new Store<PetsView>({ pets: [], freeCoats: [] });

listen('pets', (view) => household.set(view));

export async function loadPets(): Promise<void> {
  household.set(await request('pets.get', null));
}

/** Shows any problem as a toast. Gives whether the change was made. */
export async function changePets<Name extends Change>(name: Name, input: CallInput<Name>): Promise<boolean> {
  const view = (await attempt(name, input)) as PetsView | undefined;
  if (view) household.set(view);
  return view !== undefined;
}

/** For a form: gives the problem's message, or '' once the change is made. */
export async function submitToPets<Name extends Change>(name: Name, input: CallInput<Name>): Promise<string> {
  const result = await call(name, input);
  if (result.ok) household.set(result.value as PetsView);
  return result.ok ? '' : result.error.message;
}
