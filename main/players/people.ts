import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { LOOK_CHOICES, lookFromName, stepsApart, type Look } from '../../cast/look.ts';
import { bestBy } from '../../engine/core/numbers.ts';
import { Refusal } from '../../engine/core/result.ts';
import { nameKey, sameName } from '../../engine/core/seats.ts';
import type { KnownPeople } from '../../preload/calls/players.ts';
import type { Context } from '../context.ts';
import type { Document } from '../storage/document.ts';
import type { Bin } from '../storage/trash.ts';
import { earlierHolders, firstHolderOf } from './earlier-names.ts';
import type { Person, SavedPlayers } from './store.ts';

const FORMER_NAMES_KEPT = 5;

const isPresent = ({ mergedInto, isRemoved }: Person): boolean => !mergedInto && !isRemoved;

const lookOf = ({ look, name }: Person): Look => look ?? lookFromName(name);

/** Who is who. A player is an id; a name is only what they are called today, and no two present players share one. */
export class People {
  private readonly bin: Bin<string>;
  private readonly earlierHolder: (name: string, time: number) => string;
  private index?: { of: Person[]; byId: Map<string, Person>; byName: Map<string, Person> };
  /** What undoes each change made since the start. */
  private readonly undoings = new Map<string, () => void>();

  constructor(
    private readonly context: Pick<Context, 'data' | 'desktop' | 'trash'>,
    private readonly saved: Document<SavedPlayers>,
  ) {
    this.earlierHolder = earlierHolders(saved.value.changes);
    this.bin = context.trash.bin({
      name: 'player',
      title: 'Player',
      schema: z.string(),
      putBack: (id) => this.bringBack(id),
    });
  }

  get all(): Person[] {
    return this.saved.value.people;
  }

  get present(): Person[] {
    return this.all.filter(isPresent);
  }

  /** Those who are playing together. */
  get table(): Person[] {
    return [...new Set(this.saved.value.table.flatMap((id) => this.withId(id) ?? []))];
  }

  /** Whom an id stands for today, through any mergers. Null if they were removed, and undefined if it is unknown. */
  withId(id: string): Person | null | undefined {
    const person = this.indexed.byId.get(id);
    if (person?.mergedInto) return this.withId(person.mergedInto);
    return person?.isRemoved ? null : person;
  }

  /** Who sat down under a name. What an earlier release stored has a time in place of an id. */
  seated(name: string, id: string | undefined, time: number): Person | null {
    const known = id === undefined ? undefined : this.withId(id);
    if (known !== undefined) return known;
    const earlier = this.earlierHolder(name, time);
    const person = this.withId(earlier);
    return person === undefined ? { id: earlier, name } : person;
  }

  /** The player who has this name or, not yet saved, the one who would get it. */
  named(name: string): Person {
    const { byId, byName } = this.indexed;
    const first = firstHolderOf(name);
    return byName.get(nameKey(name)) ?? { id: byId.has(first) ? randomUUID() : first, name };
  }

  /** Saves whoever is new, each with the colour that fewest have, and if possible none that is like another's. */
  welcome(names: string[]): Person[] {
    const people = names.map((name) => this.named(name));
    const newcomers: Person[] = [];
    for (const person of people.filter(({ id }) => !this.indexed.byId.has(id))) {
      const look = lookFromName(person.name);
      const worn = [...this.present, ...newcomers].map((other) => lookOf(other).clothes);
      const colours = LOOK_CHOICES.clothes.map((_colour, step) => (look.clothes + step) % LOOK_CHOICES.clothes.length);
      const within = (steps: number, colour: number): number =>
        worn.filter((other) => stepsApart(colour, other) <= steps).length;
      const clothes = bestBy(colours, (colour) => -within(0, colour) - (within(1, colour) > 0 ? 0.5 : 0));
      newcomers.push({ ...person, look: { ...look, clothes } });
    }
    if (newcomers.length > 0) this.save(newcomers);
    return people;
  }

  /** What the screens need to draw each player. */
  view(): KnownPeople {
    const looks = this.present.map((person) => ({
      name: person.name,
      formerNames: person.formerNames ?? [],
      look: lookOf(person),
    }));
    return { looks, table: this.table.map(({ name }) => name) };
  }

  setTable(names: string[]): void {
    this.write({ table: this.welcome(names).map(({ id }) => id) });
  }

  setLook(name: string, look: Look): void {
    this.save([{ ...this.named(name), look }]);
  }

  /** Taking another player's name merges the two. Gives the id by which `undo` takes it back. */
  rename(from: string, to: string): string {
    const person = this.named(from);
    const other = this.named(to);
    const formerNames = [...(person.formerNames ?? []), person.name].slice(-FORMER_NAMES_KEPT);
    const renamed = { ...person, look: lookOf(person), name: to, formerNames };
    if (other.id === person.id) return this.change(person, [renamed]);
    if (this.indexed.byId.has(other.id)) return this.change(person, [{ ...person, formerNames, mergedInto: other.id }]);
    // The matches of an earlier release may know someone by the new name.
    const alias = other.id === firstHolderOf(to) ? [{ ...other, mergedInto: person.id }] : [];
    return this.change(person, [renamed, ...alias]);
  }

  remove(name: string): string {
    const person = this.named(name);
    const { id } = person;
    this.bin.discard({ id, name, kept: id }, () => this.save([{ ...person, isRemoved: true }]));
    return this.undoable(() => this.bin.restore(id));
  }

  undo(change: string): void {
    const undoing = this.undoings.get(change);
    if (!undoing) throw new Refusal('stale', 'That has been undone already.');
    undoing();
    this.undoings.delete(change);
  }

  private change(before: Person, after: Person[]): string {
    this.save(after);
    return this.undoable(() => {
      if (!after.every((person) => this.all.includes(person)))
        throw new Refusal('stale', `${before.name} has been changed again since. Undo that first.`);
      this.save([this.withFreeName(before)], after.slice(1));
    });
  }

  private undoable(undoing: () => void): string {
    const change = randomUUID();
    this.undoings.set(change, undoing);
    return change;
  }

  private bringBack(id: string): void {
    const person = this.indexed.byId.get(id);
    if (!person?.isRemoved) throw new Refusal('present', 'That player is already in the standings.');
    this.save([this.withFreeName({ ...person, isRemoved: false })]);
  }

  /** Someone who comes back to find their name taken stays a person of their own. */
  private withFreeName(person: Person): Person {
    const isTaken = (name: string): boolean =>
      this.present.some((other) => other.id !== person.id && sameName(other.name, name));
    if (!isTaken(person.name)) return person;
    let number = 2;
    while (isTaken(`${person.name} ${number}`)) number++;
    const name = `${person.name} ${number}`;
    this.context.data.alerts.raise(
      `Another player is called ${person.name} now, so the one who came back is ${name}. If they are one person, give both the same name.`,
    );
    return { ...person, look: lookOf(person), name };
  }

  private save(changed: Person[], dropped: Person[] = []): void {
    const byId = new Map([...this.all, ...changed].map((person) => [person.id, person]));
    for (const { id } of dropped) byId.delete(id);
    this.write({ people: [...byId.values()] });
  }

  private write(changed: Partial<SavedPlayers>): void {
    this.saved.write({ ...this.saved.value, ...changed });
    this.context.desktop.tell('people', this.view());
  }

  private get indexed(): NonNullable<People['index']> {
    if (this.index?.of !== this.all) {
      const byId = new Map(this.all.map((person) => [person.id, person]));
      this.index = {
        of: this.all,
        byId,
        byName: new Map(this.present.map((person) => [nameKey(person.name), person])),
      };
    }
    return this.index;
  }
}
