import fs from 'node:fs';
import path from 'node:path';
import type Store from 'electron-store';
import { z, type ZodType } from 'zod';
import { Refusal } from '../../engine/core/result.ts';
import type { DataFolder } from './data-folder.ts';
import { onDisk, parseJson, readIfPresent, writeOwn } from './disk.ts';

export interface DocumentKind<T> {
  /** The file's name, without `.json`. */
  name: string;
  /** As in "Your roster could not be saved". */
  title: string;
  schema: ZodType<T>;
  empty: T;
  /** The first turns format 1 into format 2, and so on. The present format is one more than their number. */
  migrations?: ((older: unknown) => unknown)[];
}

type Envelope = { format: number; data: unknown };
type Reading<T> = { found: 'good'; value: T; text: string } | { found: 'nothing' | 'damaged' | 'newer' };

const envelopeSchema = z.object({ format: z.int().min(1), data: z.unknown().optional() });

/** Loaded at the first write, because its schema compiler would slow every start. */
function loadStore(): typeof Store {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- an import() could not be awaited here
  return (require('electron-store') as { default: typeof Store }).default;
}

/** One JSON file of the player's data, held in memory, with a spare copy to recover from. */
export class Document<T> {
  private current: T;
  private readonly file: string;
  private readonly spare: string;
  private readonly format: number;
  private store?: Store<Envelope>;
  /** The last good write, while the spare does not hold it. */
  private unspared: string | null = null;
  /** Why the file must not be written, if it must not. */
  private frozen: string | null = null;

  constructor(
    private readonly data: DataFolder,
    private readonly kind: DocumentKind<T>,
  ) {
    this.file = path.join(data.saves, `${kind.name}.json`);
    this.spare = path.join(data.spares, `${kind.name}.json`);
    this.format = (kind.migrations?.length ?? 0) + 1;
    this.current = this.load();
  }

  get value(): T {
    return this.current;
  }

  /** Throws a Refusal, and keeps the old value, unless the new one reached the disk. */
  write(value: T): void {
    if (this.frozen) throw new Refusal('frozen', this.frozen);
    // What could not be read back must never replace what can.
    const envelope: Envelope = { format: this.format, data: this.kind.schema.parse(value) };
    const text = JSON.stringify(envelope);
    onDisk(`Your ${this.kind.title} could not be saved`, () => {
      if (this.unspared !== null) writeOwn(this.spare, this.unspared);
      this.store ??= new (loadStore())<Envelope>({
        cwd: this.data.saves,
        name: this.kind.name,
        accessPropertiesByDotNotation: false,
        serialize: (content) => JSON.stringify(content),
        // The file was checked on loading; the store must neither throw on it nor parse it again.
        deserialize: () => ({}) as Envelope,
      });
      this.store.store = envelope;
      if (fs.statSync(this.file).size !== Buffer.byteLength(text)) this.undoShortWrite();
    });
    this.current = value;
    this.unspared = this.data.attempt(() => writeOwn(this.spare, text)) ? null : text;
  }

  /** On a nearly full disk the store's write can stop short without an error. A rename needs no room. */
  private undoShortWrite(): never {
    if (fs.existsSync(this.spare)) {
      this.unspared = fs.readFileSync(this.spare, 'utf8');
      fs.renameSync(this.spare, this.file);
    } else {
      fs.rmSync(this.file);
    }
    throw Object.assign(new Error('Short write'), { code: 'ENOSPC', syscall: 'write' });
  }

  private read(file: string): Reading<T> {
    try {
      const text = readIfPresent(file)?.toString();
      if (text === undefined) return { found: 'nothing' };
      const { format, data } = envelopeSchema.parse(parseJson(text));
      if (format > this.format) return { found: 'newer' };
      const migrated = (this.kind.migrations ?? []).slice(format - 1).reduce((older, migrate) => migrate(older), data);
      return { found: 'good', value: this.kind.schema.parse(migrated), text };
    } catch {
      return { found: 'damaged' };
    }
  }

  private load(): T {
    const { title, empty } = this.kind;
    const saved = this.read(this.file);
    if (saved.found === 'good') {
      if (!this.data.attempt(() => this.refreshSpare(saved.text))) this.unspared = saved.text;
      return saved.value;
    }
    const spare = saved.found === 'newer' ? saved : this.read(this.spare);
    if (spare.found === 'newer') {
      this.freeze(`A newer Dicehall saved your ${title}. The file is untouched; update Dicehall to use or change it.`);
      return empty;
    }
    if (saved.found === 'nothing' && spare.found === 'nothing') return empty;

    const mended = this.data.attempt(() => {
      if (saved.found === 'damaged') this.data.moveAside(this.file);
      if (spare.found === 'damaged') this.data.moveAside(this.spare);
      if (spare.found === 'good') writeOwn(this.file, spare.text);
    });
    const fault = `The file of your ${title} was ${saved.found === 'damaged' ? 'damaged' : 'missing'}`;
    const remedy =
      spare.found === 'good' ? 'so its last good copy is in use' : 'and it had no good copy, so it starts afresh';
    const kept = saved.found === 'damaged' ? ' The damaged file is kept in the data folder, under “damaged”.' : '';
    if (mended) this.data.alerts.raise(`${fault}, ${remedy}.${kept}`);
    else this.freeze(`${fault} and the data folder cannot be written. Mend the folder, then restart Dicehall.`);
    return spare.found === 'good' ? spare.value : empty;
  }

  /** A crash between the two writes leaves the spare one behind. */
  private refreshSpare(text: string): void {
    if (readIfPresent(this.spare)?.toString() === text) return;
    const { found } = this.read(this.spare);
    if (found === 'damaged' || found === 'newer') this.data.moveAside(this.spare);
    writeOwn(this.spare, text);
  }

  private freeze(reason: string): void {
    this.frozen = reason;
    this.data.alerts.raise(reason);
  }
}
