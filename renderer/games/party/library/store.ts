import { capitalize, formatNumber } from '../../../../engine/core/words.ts';
import type { Monster, Monsters } from '../../../../engine/party/monsters/model.ts';
import type { Catalog } from '../../../../engine/party/queries.ts';
import type { LibraryList, LibraryView } from '../../../../preload/games/library.ts';
import { request } from '../../../ui/bridge.ts';
import { Mirror } from '../../../ui/mirror.ts';
import { recall, remember } from '../../../ui/settings.ts';
import { Store } from '../../../ui/store.ts';
import { toast } from '../../../ui/toasts.ts';
import { attackWords } from '../dice-words.ts';
import { tab } from '../roster/store.ts';

export const library = new Mirror<LibraryView>({ monsters: {}, own: [], shipped: [], encounters: [], parties: [] });

export type ShownList = LibraryList | 'campaigns';

/** The list that stands in place of the roster, while the game master's tools are out. */
export const shownList = new Store<ShownList | null>(null);
shownList.subscribe((list) => list && tab.set('battle'));
tab.subscribe((shown) => shown === 'battle' || shownList.set(null));

export async function loadLibrary(): Promise<void> {
  library.set(await request('library.get', null));
}

export async function deleteFrom(list: LibraryList, id: string, name: string): Promise<boolean> {
  const isDeleted = await library.change('library.delete', { list, id });
  if (isDeleted)
    toast(`${capitalize(name)} was deleted.`, { undo: () => library.change('library.undelete', { list, id }) });
  return isDeleted;
}

export function describeMonster(monster: Monster): string {
  return `${formatNumber(monster.hp)} HP, ${attackWords(monster)}, ${monster.miss}% miss`;
}

/** The monsters that suggestions draw on. */
export function pickedMonsters({ originals }: Catalog): Monsters {
  const { own, shipped, monsters } = library.value;
  const picked = recall('party.picked', originals.join()).split(',');
  const kinds = [...shipped, ...own].filter((kind) => picked.includes(kind));
  return Object.fromEntries(kinds.map((kind) => [kind, monsters[kind]]));
}

export function pickMonsters(kinds: string[]): void {
  // As text, because `recall` takes an empty list for a damaged one.
  remember('party.picked', kinds.join());
}
