import type { Encounter } from '../../engine/party/battle/model.ts';
import type { Treasure } from '../../engine/party/encounters/model.ts';
import type { Monster, Monsters } from '../../engine/party/monsters/model.ts';

export interface SavedEncounter {
  name: string;
  enemies: Encounter;
  notes?: string;
  treasure?: Treasure;
}

export interface SavedParty {
  name: string;
  /** Roster ids, in fighting order. */
  members: string[];
}

export type Saved<T> = T & { id: string };
export type LibraryList = 'monsters' | 'encounters' | 'parties';

/** What a game master has prepared. */
export interface LibraryView {
  /** Every monster that can fight: the bestiary's, and those that only a saved encounter has. */
  monsters: Monsters;
  /** The kinds in the bestiary. */
  own: string[];
  shipped: string[];
  /** A description is as in "3 goblins and 1 dragon". */
  encounters: Saved<SavedEncounter & { description: string }>[];
  parties: Saved<SavedParty>[];
}

/** To save with an id is to replace; with null, to add at the end. A replaced encounter or party goes to the trash. */
export interface LibraryCalls {
  'library.get'(input: null): LibraryView;
  'library.saveMonster'(input: { id: string | null; monster: Monster }): LibraryView;
  /** The treasure is as typed. */
  'library.saveEncounter'(
    input: Omit<SavedEncounter, 'treasure'> & { id: string | null; treasure?: string },
  ): LibraryView;
  'library.saveParty'(input: SavedParty & { id: string | null }): LibraryView;
  'library.delete'(input: { list: LibraryList; id: string }): LibraryView;
  'library.undelete'(input: { list: LibraryList; id: string }): LibraryView;
  /** These give the name of the file written, or null if the player cancels. */
  'library.saveMonsterSheet'(input: { id: string }): string | null;
  'library.saveEncounterSheet'(input: { id: string }): string | null;
  /** With the forecast for the present party. */
  'library.printEncounter'(input: SavedEncounter): string | null;
}
