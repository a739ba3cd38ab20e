// Keeping the present party under a name, and bringing one back.
import { sameName } from '../../../../engine/core/seats.ts';
import { plural } from '../../../../engine/core/words.ts';
import type { Saved, SavedParty } from '../../../../preload/games/library.ts';
import { askForName } from '../../../ui/name-dialog.ts';
import { toast } from '../../../ui/toasts.ts';
import { roster } from '../roster/store.ts';
import { library } from './store.ts';

export async function saveParty(): Promise<void> {
  const namesake = (name: string): Saved<SavedParty> | undefined =>
    library.value.parties.find((saved) => sameName(saved.name, name));
  const note = 'You have saved one of this name. It goes to Recently deleted, unless you type another name.';
  await askForName({
    heading: 'Name the party',
    value: '',
    effect: (name) => (namesake(name) ? { action: 'Replace', note } : { action: 'Save' }),
    save: (name) =>
      library.call('library.saveParty', { id: namesake(name)?.id ?? null, name, members: roster.value.party }),
  });
}

export async function gatherParty({ name, members }: SavedParty): Promise<void> {
  const before = roster.value.party;
  if (!(await roster.change('roster.setParty', { ids: members }))) return;
  const gone = members.length - roster.value.party.length;
  const without = gone > 0 ? `, without ${plural(gone, 'character')} who left the roster` : '';
  toast(`The party is now ${name}${without}.`, { undo: () => roster.change('roster.setParty', { ids: before }) });
}
