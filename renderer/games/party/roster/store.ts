import type { Catalog } from '../../../../engine/party/queries.ts';
import type { CharacterAt, RosterChanges, RosterEntry, RosterView } from '../../../../preload/calls/roster.ts';
import type { CallInput } from '../../../../preload/contract.ts';
import { attempt, call, query, request } from '../../../ui/bridge.ts';
import { Store } from '../../../ui/store.ts';
import { toast } from '../../../ui/toasts.ts';

export const roster = new Store<RosterView>({ entries: [], party: [] });
export const selectedId = new Store<string | null>(null);

export type Tab = 'battle' | 'expedition' | 'character';
/** What the Party screen shows beside the roster. Selecting a character brings up their sheet. */
export const tab = new Store<Tab>('battle');
selectedId.subscribe(() => tab.set('character'));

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
export async function changeRoster<Name extends keyof RosterChanges>(
  name: Name,
  input: CallInput<Name>,
): Promise<boolean> {
  const view = (await attempt(name, input)) as RosterView | undefined;
  if (view) roster.set(view);
  return view !== undefined;
}

/** For a form: gives the problem's message, or '' once the change is made. */
export async function submitToRoster<Name extends keyof RosterChanges>(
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

export async function savePdf(ids: string[]): Promise<void> {
  const file = await attempt('roster.savePdf', { ids });
  if (file) toast(`Saved ${file}.`);
}
