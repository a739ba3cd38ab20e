import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { lookFromName, type Look } from '../../../../cast/look.ts';
import { Refusal } from '../../../../engine/core/result.ts';
import { characterSchema, derive, type Character } from '../../../../engine/party/character.ts';
import { LIMITS } from '../../../../engine/party/tables.ts';
import type { CharacterAt, RosterView } from '../../../../preload/games/roster.ts';
import type { Context } from '../../../context.ts';
import { lookSchema } from '../../../storage/look.ts';
import type { Alerts } from '../../../storage/alerts.ts';
import { Document } from '../../../storage/document.ts';
import type { Bin } from '../../../storage/trash.ts';

const entrySchema = z.object({
  id: z.string(),
  revision: z.int(),
  character: characterSchema,
  battle: z.string().nullable(),
  /** Left out, it comes from the name. */
  look: lookSchema.optional(),
  /** The expeditions whose experience this character has been given. */
  expeditions: z.array(z.string()).optional(),
});
export type Entry = z.infer<typeof entrySchema>;

export const lookOf = ({ look, character }: Entry): Look => look ?? lookFromName(character.name);

const rosterSchema = z
  .object({
    entries: z.array(entrySchema),
    party: z.array(z.string()).max(LIMITS.party),
    /** The latest matches that it has dealt with, oldest first. One that is missing here is newer than the roster. */
    battles: z.array(z.string()),
  })
  .refine(({ entries, party }) => party.every((id) => entries.some((entry) => entry.id === id)));

type Stored = z.infer<typeof rosterSchema>;

/** Who sets out, by their ids in the roster. */
export const membersSchema = z
  .array(z.string())
  .refine((ids) => new Set(ids).size === ids.length, 'A character can join only once.');

const MOST_BATTLES = 200;

const deletedSchema = z.object({ entry: entrySchema, index: z.int(), place: z.int() });
type Deleted = z.infer<typeof deletedSchema>;

/** The player's characters, and which of them form the party. */
export class Roster {
  private readonly document: Document<Stored>;
  private readonly deleted: Bin<Deleted>;

  private readonly alerts: Alerts;

  constructor({ data, trash }: Context) {
    this.alerts = data.alerts;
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
      migrations: [(older) => ({ ...(older as object), battles: [] })],
    });
  }

  get entries(): Entry[] {
    return this.document.value.entries;
  }

  get party(): string[] {
    return this.document.value.party;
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

  /** Tells the player, once, of a match whose result cannot be added. */
  reportMissed(match: string, message: string): void {
    this.remember(match);
    this.alerts.raise(message);
  }

  view(): RosterView {
    return {
      entries: this.entries.map((entry) => ({ ...entry, look: lookOf(entry), derived: derive(entry.character) })),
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

  /** With `join`, the newcomers fill whatever room the party has. */
  add(characters: Character[], join: boolean): Entry[] {
    const added = characters.map((character) => ({ id: randomUUID(), revision: 0, character, battle: null }));
    const party = [...this.party, ...(join ? added.map(({ id }) => id) : [])].slice(0, LIMITS.party);
    this.write({ entries: [...this.entries, ...added], party });
    return added;
  }

  /** Changes several entries in one write, which also remembers `match` if one is given. */
  revise(
    ids: string[],
    change: (entry: Entry) => Partial<Pick<Entry, 'character' | 'battle' | 'expeditions'>>,
    match?: string,
  ): void {
    if (ids.length === 0) return;
    const entries = this.entries.map((entry) =>
      ids.includes(entry.id)
        ? { ...entry, look: lookOf(entry), ...change(entry), revision: entry.revision + 1 }
        : entry,
    );
    this.write({ entries, ...(match && this.remembering(match)) });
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
      entries: this.entries.toSpliced(index, 0, entry),
      party: rejoins ? this.party.toSpliced(place, 0, entry.id) : this.party,
    });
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
