import type { Combatant } from '../../../../engine/party/character.ts';
import type { Catalog } from '../../../../engine/party/queries.ts';
import type { CharacterAt, RosterEntry, RosterView } from '../../../../preload/games/roster.ts';
import { attempt, query, request } from '../../../ui/bridge.ts';
import { Mirror } from '../../../ui/mirror.ts';
import { Store } from '../../../ui/store.ts';
import { reportSaved } from '../../../ui/toasts.ts';

export const roster = new Mirror<RosterView>({ entries: [], party: [] });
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

/** Those of `ids` who are still in the roster. */
export function entriesOf(ids: string[]): RosterEntry[] {
  return ids.flatMap((member) => roster.value.entries.find(({ id }) => id === member) ?? []);
}

export function partyEntries(): RosterEntry[] {
  return entriesOf(roster.value.party);
}

/** Characters without their packs, for forecasts. The party, unless others are named. */
export function combatantsOf(ids = roster.value.party): Combatant[] {
  return entriesOf(ids).map(({ character: { inventory, notes, ...combatant } }) => combatant);
}

/** `what` is missing when the player cancelled the dialog. */
export async function reportSheetsSaved(what: string | null | undefined, ids: string[]): Promise<void> {
  // A battle may have ended since the roster was loaded.
  await loadRoster();
  const isFighting = entriesOf(ids).some(({ battle }) => battle);
  reportSaved(what && isFighting ? `${what}, as things stand in the unfinished battle` : what);
}

export const at = ({ id, revision }: CharacterAt): CharacterAt => ({ id, revision });

export function selectNewest(): void {
  selectedId.set(roster.value.entries.at(-1)?.id ?? null);
}

export async function savePdf(ids: string[]): Promise<void> {
  await reportSheetsSaved(await attempt('roster.savePdf', { ids }), ids);
}
