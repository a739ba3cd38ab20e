import type { Look } from '../../cast/look.ts';
import type { Character, Derived, Note } from '../../engine/party/character.ts';
import type { Edit } from '../../engine/party/edit.ts';
import type { Recipe } from '../../engine/party/recipe.ts';

/** A character, as of the revision that the player was looking at. */
export interface CharacterAt {
  id: string;
  revision: number;
}

export interface RosterEntry extends CharacterAt {
  character: Character;
  look: Look;
  derived: Derived;
  /** The unfinished match that holds this character. */
  battle: string | null;
}

export interface RosterView {
  entries: RosterEntry[];
  /** Ids, in fighting order. */
  party: string[];
}

export interface RosterCalls {
  'roster.get'(input: null): RosterView;
  'roster.create'(input: Recipe): RosterView;
  'roster.createStarters'(input: null): RosterView;
  'roster.rename'(input: CharacterAt & { name: string }): RosterView;
  'roster.edit'(input: CharacterAt & { edit: Edit }): RosterView;
  'roster.setLook'(input: { id: string; look: Look }): RosterView;
  'roster.duplicate'(input: CharacterAt): RosterView;
  'roster.delete'(input: CharacterAt): RosterView;
  'roster.undelete'(input: { id: string }): RosterView;
  'roster.addItem'(input: CharacterAt & { item: string; count: number }): RosterView;
  'roster.removeItem'(input: CharacterAt & { item: string; count: number }): RosterView;
  'roster.useItem'(input: CharacterAt & { item: string }): RosterView;
  /** Undoes either. The healing of a potion is taken back too, unless the character's health has changed since. */
  'roster.putBack'(input: {
    id: string;
    item: string;
    count: number;
    place: number;
    healed?: { from: number; to: number };
  }): RosterView;
  'roster.giveItem'(input: CharacterAt & { item: string; count: number; to: string; place?: number }): RosterView;
  'roster.setNotes'(input: CharacterAt & { notes: Note[] }): RosterView;
  'roster.rest'(input: { ids: string[] }): RosterView;
  /** Puts a character at a place in the party, at its end if the place is beyond it, or with null takes them out. */
  'roster.place'(input: { id: string; place: number | null }): RosterView;
  /** Those who are no longer in the roster are left out. */
  'roster.setParty'(input: { ids: string[] }): RosterView;
  /** A printable sheet for each character, in one file. Gives its name, or null if the player cancels. */
  'roster.savePdf'(input: { ids: string[] }): string | null;
}
