import { html } from 'lit';
import { plural } from '../../../../engine/core/words.ts';
import type { MonsterDraft } from '../../../../engine/party/monsters/sheet.ts';
import type { SheetInbox } from '../../../../preload/games/sheets.ts';
import { attempt, request } from '../../../ui/bridge.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { go, route } from '../../../ui/route.ts';
import { Store } from '../../../ui/store.ts';
import { toast } from '../../../ui/toasts.ts';
import { finishMonster } from '../library/monster-dialog.ts';
import { loadLibrary, shownList } from '../library/store.ts';
import { loadRoster, reportSheetsSaved, roster, selectedEntry, selectedId } from '../roster/store.ts';
import './inbox-dialog.ts';

const summarize = (names: string[]): string => (names.length === 1 ? names[0] : plural(names.length, 'sheet'));

async function reportFiles(files: string[] | undefined, ids: string[]): Promise<void> {
  if (files?.length) await reportSheetsSaved(summarize(files), ids);
}

export async function saveSheets(ids: string[]): Promise<void> {
  if (ids.length === 0) return toast('There is nobody in the party to save.');
  await reportFiles(await attempt('sheets.saveParty', { ids }), ids);
}

export const SHEET_COMMANDS = {
  'open-sheets': (): Promise<unknown> => attempt('sheets.open', null),
  'show-inbox': async (): Promise<void> => presentInbox(await request('sheets.inbox', null)),
  async 'save-sheet'(): Promise<void> {
    await loadRoster();
    const entry = selectedEntry();
    if (!entry) return toast('There is no character to save yet.');
    await reportFiles(await attempt('sheets.save', { id: entry.id }), [entry.id]);
  },
  async 'save-party'(): Promise<void> {
    await loadRoster();
    await saveSheets(roster.value.party);
  },
};

/** The inbox that the dialog shows, while it is open. */
let showing: Store<SheetInbox> | undefined;

async function showArrivals({ opened }: SheetInbox, from: string): Promise<void> {
  const last = opened.at(-1);
  if (!last) return;
  await Promise.all([loadRoster(), loadLibrary()]);
  if (last.place === 'roster') selectedId.set(last.id);
  else shownList.set(last.place === 'bestiary' ? 'monsters' : 'encounters');
  // A player who has moved on in the meantime is not pulled back.
  if (route.value.join() === from && route.value[0] !== 'party') go('party');
}

async function finishAlone(draft: MonsterDraft): Promise<void> {
  if (!(await finishMonster(draft))) return;
  shownList.set('monsters');
  if (route.value[0] !== 'party') go('party');
}

/** Goes to the characters that were opened, and brings up a dialog if there is more to say. */
async function presentInbox(inbox: SheetInbox): Promise<void> {
  const from = route.value.join();
  void showArrivals(inbox, from);
  if (showing) return showing.set(inbox);
  let { opened, deliveries } = inbox;
  const { refused, clashes, unfinished } = inbox;
  if (unfinished.length === 1 && opened.length + refused.length + clashes.length === 0) {
    await attempt('sheets.clearInbox', { deliveries });
    return finishAlone(unfinished[0].draft);
  }
  if (refused.length + clashes.length + unfinished.length > 0 || opened.some(({ warnings }) => warnings.length > 0)) {
    const store = (showing = new Store(inbox));
    await showDialog((close) => html`<dh-sheet-inbox .inbox=${store} @close=${() => close()}></dh-sheet-inbox>`);
    showing = undefined;
    ({ opened, deliveries } = store.value);
    void showArrivals(store.value, from);
  }
  const names = (wasThere: boolean): string[] => opened.flatMap((one) => (one.wasThere === wasThere ? one.name : []));
  const added = names(false);
  const known = names(true);
  if (added.length > 0) toast(`Opened ${summarize(added)}.`);
  if (known.length > 0) toast(`You already have ${summarize(known)}, the same in every way.`);
  await attempt('sheets.clearInbox', { deliveries });
}
