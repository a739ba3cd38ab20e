import type { Catalog } from '../../../../engine/party/queries.ts';
import type { CharacterAt, RosterCalls, RosterEntry, RosterView } from '../../../../preload/calls/roster.ts';
import type { CallInput } from '../../../../preload/contract.ts';
import { attempt, call, query, request } from '../../../ui/bridge.ts';
import { Store } from '../../../ui/store.ts';

export const roster = new Store<RosterView>({ entries: [], party: [] });
export const selectedId = new Store<string | null>(null);

export async function loadRoster(): Promise<void> {
  roster.set(await request('roster.get', null));
}

export function loadCatalog(): Promise<Catalog> {
  return query('party', 'catalog', null);
}

export function selectedEntry(): RosterEntry | undefined {
  const { entries } = roster.value;
  return entries.find(({ id }) => id === selectedId.value) ?? entries[0];
}

export function partyEntries(): RosterEntry[] {
  const { entries, party } = roster.value;
  return party.flatMap((member) => entries.find(({ id }) => id === member) ?? []);
}

export const at = ({ id, revision }: CharacterAt): CharacterAt => ({ id, revision });

/** Shows any problem as a toast. Gives whether the change was made. */
export async function changeRoster<Name extends keyof RosterCalls>(
  name: Name,
  input: CallInput<Name>,
): Promise<boolean> {
  const view = (await attempt(name, input)) as RosterView | undefined;
  if (view) roster.set(view);
  return view !== undefined;
}

/** For a form: gives the problem's message, or '' once the change is made. */
export async function submitToRoster<Name extends keyof RosterCalls>(
  name: Name,
  input: CallInput<Name>,
): Promise<string> {
  const result = await call(name, input);
  if (result.ok) roster.set(result.value as RosterView);
  return result.ok ? '' : result.error.message;
}

export function selectNewest(): void {
  selectedId.set(roster.value.entries.at(-1)?.id ?? null);
}
