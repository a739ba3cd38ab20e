// Keeping the present encounter or party under a name, and bringing one back.
import type { Result } from '../../../../engine/core/result.ts';
import { sameName } from '../../../../engine/core/seats.ts';
import { plural } from '../../../../engine/core/words.ts';
import type { Saved, SavedParty, LibraryView } from '../../../../preload/games/library.ts';
import { askForName } from '../../../ui/name-dialog.ts';
import { toast } from '../../../ui/toasts.ts';
import { line } from '../lobby/line.ts';
import { roster } from '../roster/store.ts';
import { library, shownList } from './store.ts';

async function saveAs(
  list: 'encounters' | 'parties',
  question: { heading: string; value: string },
  save: (id: string | null, name: string) => Promise<Result<LibraryView>>,
): Promise<void> {
  const namesake = (name: string): Saved<{ name: string }> | undefined =>
    library.value[list].find((saved) => sameName(saved.name, name));
  const saved = await askForName({
    ...question,
    effect: (name) =>
      namesake(name)
        ? { action: 'Replace', note: 'You have saved one of this name. Type another name to keep both.' }
        : { action: 'Save' },
    save: (name) => save(namesake(name)?.id ?? null, name),
  });
  if (saved) shownList.set(list);
}

export function saveEncounter(): Promise<void> {
  return saveAs('encounters', { heading: 'Save the encounter', value: line.value.name }, async (id, name) => {
    const result = await library.call('library.saveEncounter', { id, name, enemies: line.value.enemies });
    if (result.ok) line.set({ ...line.value, name });
    return result;
  });
}

export function saveParty(): Promise<void> {
  return saveAs('parties', { heading: 'Name the party', value: '' }, (id, name) =>
    library.call('library.saveParty', { id, name, members: roster.value.party }),
  );
}

export async function gatherParty({ name, members }: SavedParty): Promise<void> {
  const before = roster.value.party;
  if (!(await roster.change('roster.setParty', { ids: members }))) return;
  const gone = members.length - roster.value.party.length;
  const without = gone > 0 ? `, without ${plural(gone, 'character')} who left the roster` : '';
  toast(`The party is now ${name}${without}.`, { undo: () => roster.change('roster.setParty', { ids: before }) });
}
