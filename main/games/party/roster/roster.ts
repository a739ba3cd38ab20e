import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Look } from '../../../../cast/look.ts';
import { Refusal } from '../../../../engine/core/result.ts';
import { derive, type Character } from '../../../../engine/party/character.ts';
import { mendKnownItems } from '../../../../engine/party/inventory.ts';
import { LIMITS } from '../../../../engine/party/tables.ts';
import type { CharacterAt, RosterView } from '../../../../preload/games/roster.ts';
import type { Context } from '../../../context.ts';
import type { DataFolder } from '../../../storage/data-folder.ts';
import { Document } from '../../../storage/document.ts';
import type { Bin } from '../../../storage/trash.ts';
import { Earnings } from './earnings.ts';
import { entrySchema, lookOf, type Entry } from './entry.ts';

export type { Entry };

const rosterSchema = z
  .object({
    entries: z.array(entrySchema),
    party: z.array(z.string()).max(LIMITS.party),
    /** The latest matches that it has dealt with, oldest first. One that is missing here is newer than the roster. */
    battles: z.array(z.string()),
  })
  .refine(({ entries, party }) => party.every((id) => entries.some((entry) => entry.id === id)));

type Stored = z.infer<typeof rosterSchema>;

const mended = (entry: Entry): Entry => ({ ...entry, character: mendKnownItems(entry.character) });

function withMendedPotions(older: unknown): unknown {
  const { data } = rosterSchema.safeParse(older);
  return data ? { ...data, entries: data.entries.map(mended) } : older;
}

/** Who sets out, by their ids in the roster. */
export const membersSchema = z
  .array(z.string())
  .refine((ids) => new Set(ids).size === ids.length, 'A character can join only once.');

const MOST_BATTLES = 200;

const deletedSchema = z.object({ entry: entrySchema, index: z.int(), place: z.int() });
type Deleted = z.infer<typeof deletedSchema>;

/** The player's characters, and which of them form the party. */
export class Roster {
  readonly earnings: Earnings;
  private readonly document: Document<Stored>;
  private readonly deleted: Bin<Deleted>;
  private readonly data: DataFolder;

  constructor({ data, trash }: Context) {
    this.data = data;
    this.deleted = trash.bin({
      name: 'character',
      title: 'Character',
      schema: deletedSchema,
      putBack: (kept) => this.putBack(kept),
    });
    this.document = new Document(data, {
      name: 'roster',
      title: 'roster',
      schema: rosterSchema,
      empty: { entries: [], party: [], battles: [] },
      migrations: [(older) => ({ ...(older as object), battles: [] }), withMendedPotions],
    });
    this.earnings = new Earnings(data, this);
  }

  get entries(): Entry[] {
    return this.document.value.entries;
  }

  get party(): string[] {
    return this.document.value.party;
  }

  /** Those in Recently deleted. */
  deletedEntries(): Entry[] {
    return this.deleted.contents().map(({ entry }) => entry);
  }

  /** Pays what could not be paid when it was due. It is safe at any time. */
  catchUp(): void {
    this.data.attempt(() => this.earnings.payOut());
  }

  private write(changes: Partial<Stored>): void {
    this.document.write({ ...this.document.value, ...changes });
  }

  /** A match's id starts with its time, so one that sorts before all of a full list has been forgotten, not missed. */
  knows(match: string): boolean {
    const { battles } = this.document.value;
    return battles.includes(match) || (battles.length === MOST_BATTLES && match < battles[0]);
  }

  remember(match: string): void {
    this.write(this.remembering(match));
  }

  private remembering(match: string): Pick<Stored, 'battles'> {
    return { battles: [...new Set([...this.document.value.battles, match])].sort().slice(-MOST_BATTLES) };
  }

  /** Lends these characters to a battle. */
  hold(match: string, held: Entry[]): void {
    const entries = this.revised(
      held.map(({ id }) => id),
      () => ({ battle: match }),
    );
    this.write({ entries, ...this.remembering(match) });
  }

  free(ids: string[]): void {
    this.revise(ids, () => ({ battle: null }));
    this.catchUp();
  }

  view(): RosterView {
    return {
      entries: this.entries.map((entry) => {
        const { id, revision, character, battle } = entry;
        return { id, revision, character, battle, look: lookOf(entry), derived: derive(character) };
      }),
      party: this.party,
    };
  }

  find(id: string): Entry {
    const entry = this.entries.find((candidate) => candidate.id === id);
    if (!entry) throw new Refusal('no-character', 'That character is no longer in the roster.');
    return entry;
  }

  findAt({ id, revision }: CharacterAt): Entry {
    const entry = this.find(id);
    if (entry.revision !== revision)
      throw new Refusal('stale', `${entry.character.name} has changed since that was chosen.`);
    return entry;
  }

  /** A character who is not held by a battle. */
  findFree(id: string): Entry {
    const entry = this.find(id);
    if (entry.battle)
      throw new Refusal('in-battle', `${entry.character.name} is in a battle. Finish it or give it up first.`);
    return entry;
  }

  /** The newcomers fill whatever room the party has. */
  add(characters: Character[]): Entry[] {
    const added = characters.map((character) => ({ id: randomUUID(), revision: 0, character, battle: null }));
    const party = [...this.party, ...added.map(({ id }) => id)].slice(0, LIMITS.party);
    this.write({ entries: [...this.entries, ...added], party });
    return added;
  }

  /** `character` is the original as they stand now, which in a battle is not as the roster has them. */
  addCopy(original: Entry, character: Character): void {
    const copy = { id: randomUUID(), revision: 0, character, battle: null, look: lookOf(original) };
    this.write({ entries: [...this.entries, copy] });
  }

  /** Changes several entries in one write. */
  revise(ids: string[], change: (entry: Entry) => Partial<Entry>): void {
    if (ids.length > 0) this.write({ entries: this.revised(ids, change) });
  }

  /** The look is written down, or a new name would bring a new face. */
  private revised(ids: string[], change: (entry: Entry) => Partial<Entry>): Entry[] {
    return this.entries.map((entry) =>
      ids.includes(entry.id)
        ? { ...entry, look: lookOf(entry), ...change(entry), revision: entry.revision + 1 }
        : entry,
    );
  }

  /** What it replaces is kept in Recently deleted, and comes back from there as a character of its own. */
  replace(id: string, character: Character): void {
    const replaced = this.findFree(id);
    const entry = { ...replaced, id: randomUUID(), look: lookOf(replaced) };
    const kept = { entry, index: this.entries.indexOf(replaced) + 1, place: -1 };
    this.deleted.discard({ id: entry.id, name: entry.character.name, kept }, () =>
      this.revise([id], () => ({ character })),
    );
  }

  edit(at: CharacterAt, change: (character: Character) => Character): void {
    this.findFree(this.findAt(at).id);
    this.revise([at.id], ({ character }) => ({ character: change(character) }));
  }

  /** A look is no part of the character, so it can change during a battle. */
  setLook(id: string, look: Look): void {
    const changed = this.find(id);
    this.write({ entries: this.entries.map((entry) => (entry === changed ? { ...entry, look } : entry)) });
  }

  delete(at: CharacterAt): void {
    const entry = this.findFree(this.findAt(at).id);
    const kept = { entry, index: this.entries.indexOf(entry), place: this.party.indexOf(entry.id) };
    this.deleted.discard({ id: entry.id, name: entry.character.name, kept }, () =>
      this.write({
        entries: this.entries.toSpliced(kept.index, 1),
        party: this.party.filter((id) => id !== entry.id),
      }),
    );
  }

  undelete(id: string): void {
    this.deleted.restore(id);
  }

  private putBack({ entry, index, place }: Deleted): void {
    if (this.entries.some(({ id }) => id === entry.id))
      throw new Refusal('present', `${entry.character.name} is already in the roster.`);
    const rejoins = place >= 0 && this.party.length < LIMITS.party;
    this.write({
      entries: this.entries.toSpliced(index, 0, mended(entry)),
      party: rejoins ? this.party.toSpliced(place, 0, entry.id) : this.party,
    });
    this.catchUp();
  }

  place(id: string, place: number | null): void {
    this.find(id);
    const others = this.party.filter((member) => member !== id);
    if (place !== null && others.length === LIMITS.party) {
      throw new Refusal('party-full', `A party has at most ${LIMITS.party} members. Take someone out first.`);
    }
    this.write({ party: place === null ? others : others.toSpliced(place, 0, id) });
  }

  setParty(ids: string[]): void {
    this.write({ party: [...new Set(ids)].filter((id) => this.entries.some((entry) => entry.id === id)) });
  }
}
