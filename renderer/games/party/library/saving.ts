// Keeping the present encounter or party under a name, and bringing one back.
import { sameName } from '../../../../engine/core/seats.ts';
import { plural } from '../../../../engine/core/words.ts';
import type { Saved, SavedParty } from '../../../../preload/games/library.ts';
import { toast } from '../../../ui/toasts.ts';
import { line } from '../lobby/line.ts';
import { askName } from '../name-dialog.ts';
import { roster } from '../roster/store.ts';
import { library, shownList } from './store.ts';

function saveAs(
  list: 'encounters' | 'parties',
  question: { heading: string; name: string },
  save: (id: string | null, name: string) => Promise<string>,
): Promise<void> {
  const namesake = (name: string): Saved<{ name: string }> | undefined =>
    library.value[list].find((saved) => sameName(saved.name, name));
  return askName({
    ...question,
    answer: (name) =>
      namesake(name)
        ? { label: 'Replace', note: 'You have saved one of this name. Type another name to keep both.' }
        : { label: 'Save' },
    async submit(name) {
      const error = await save(namesake(name)?.id ?? null, name);
      if (!error) shownList.set(list);
      return error;
    },
  });
}

export function saveEncounter(): Promise<void> {
  return saveAs('encounters', { heading: 'Save the encounter', name: line.value.name }, async (id, name) => {
    const error = await library.submit('library.saveEncounter', { id, name, enemies: line.value.enemies });
    if (!error) line.set({ ...line.value, name });
    return error;
  });
}

export function saveParty(): Promise<void> {
  return saveAs('parties', { heading: 'Name the party', name: '' }, (id, name) =>
    library.submit('library.saveParty', { id, name, members: roster.value.party }),
  );
}

export async function gatherParty({ name, members }: SavedParty): Promise<void> {
  const before = roster.value.party;
  if (!(await roster.change('roster.setParty', { ids: members }))) return;
  const gone = members.length - roster.value.party.length;
  const without = gone > 0 ? `, without ${plural(gone, 'character')} who left the roster` : '';
  toast(`The party is now ${name}${without}.`, { undo: () => roster.change('roster.setParty', { ids: before }) });
}
