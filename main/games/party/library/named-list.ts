import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { z, type ZodType } from 'zod';
import { Refusal, unwrap } from '../../../../engine/core/result.ts';
import { quote, readName } from '../../../../engine/core/text.ts';
import { kindSchema } from '../../../../engine/party/monsters/model.ts';
import type { Context } from '../../../context.ts';
import { Document } from '../../../storage/document.ts';
import type { Bin } from '../../../storage/trash.ts';

interface ListKind<T> {
  /** The file's name. */
  name: string;
  /** As in "Your bestiary could not be saved". */
  title: string;
  /** One thing, as Recently deleted calls it. It is stored. */
  thing: string;
  schema: ZodType<T>;
  migrations?: ((older: unknown) => unknown)[];
}

export interface Listed<T> {
  id: string;
  value: T;
}

/** Things with names, in one file. Deleted ones go to the trash. */
export class NamedList<T extends { name: string }> {
  private readonly document: Document<Listed<T>[]>;
  private readonly deleted: Bin<Listed<T> & { index: number }>;

  constructor({ data, trash }: Context, { name, title, thing, schema, migrations }: ListKind<T>) {
    const entry = z.object({ id: kindSchema, value: schema });
    this.document = new Document(data, { name, title, schema: z.array(entry), empty: [], migrations });
    this.deleted = trash.bin({
      name: thing.toLowerCase(),
      title: thing,
      schema: entry.extend({ index: z.int() }),
      putBack: ({ id, value, index }) => {
        if (this.entries.some((present) => present.id === id))
          throw new Refusal('present', `${quote(value.name)} is already back.`);
        this.document.write(this.entries.toSpliced(index, 0, { id, value }));
      },
    });
  }

  get entries(): Listed<T>[] {
    return this.document.value;
  }

  private indexOf(id: string): number {
    const index = this.entries.findIndex((entry) => entry.id === id);
    if (index < 0) throw new Refusal('stale', 'That has been deleted.');
    return index;
  }

  /** Gives their ids. */
  add(values: T[]): string[] {
    const added = values.map((value) => ({ id: randomUUID(), value: named(value) }));
    this.document.write([...this.entries, ...added]);
    return added.map(({ id }) => id);
  }

  save(id: string | null, value: T): void {
    if (id === null) this.add([value]);
    else this.document.write(this.entries.with(this.indexOf(id), { id, value: named(value) }));
  }

  find(id: string): T {
    return this.entries[this.indexOf(id)].value;
  }

  /** Unlike an edit, this keeps what was there in the trash. It comes back from there beside its replacement. */
  replace(id: string, value: T): void {
    const index = this.indexOf(id);
    const replaced = { id: randomUUID(), value: this.entries[index].value, index };
    if (isDeepStrictEqual(replaced.value, named(value))) return;
    this.deleted.discard({ id: replaced.id, name: replaced.value.name, kept: replaced }, () => this.save(id, value));
  }

  reviseAll(change: (value: T) => T): void {
    if (this.entries.length > 0)
      this.document.write(this.entries.map(({ id, value }) => ({ id, value: change(value) })));
  }

  delete(id: string): void {
    const index = this.indexOf(id);
    const entry = this.entries[index];
    this.deleted.discard({ id, name: entry.value.name, kept: { ...entry, index } }, () =>
      this.document.write(this.entries.toSpliced(index, 1)),
    );
  }

  undelete(id: string): void {
    this.deleted.restore(id);
  }
}

function named<T extends { name: string }>(value: T): T {
  return { ...value, name: unwrap(readName(value.name)) };
}
