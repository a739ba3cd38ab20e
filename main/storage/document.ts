import path from 'node:path';
import { z, type ZodType } from 'zod';
import { Refusal } from '../../engine/core/result.ts';
import type { DataFolder } from './data-folder.ts';
import { onDisk, readIfPresent, writeOwn } from './disk.ts';
import { fit, isWithinLimits, seal, unseal } from './sealed-json.ts';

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

export type Envelope = { format: number; data: unknown };

type Reading<T> =
  | { found: 'good'; value: T; bytes: Buffer }
  | { found: 'newer'; isSealed: boolean; bytes: Buffer }
  | { found: 'damaged' };

const envelopeSchema = z.object({ format: z.int().min(1), data: z.unknown().optional() });

/** One JSON file of the player's data, held in memory, with a spare copy to recover from. */
export class Document<T> {
  protected current: T;
  protected readonly file: string;
  protected readonly spare: string;
  /** What the file holds, if there is one. */
  protected stored?: Buffer;
  /** Why the file must not be written, if it must not. */
  protected frozen: string | null = null;
  private readonly format: number;

  constructor(
    private readonly data: DataFolder,
    private readonly kind: DocumentKind<T>,
  ) {
    const name = `${kind.name}.json`;
    this.file = path.join(data.saves, name);
    this.spare = path.join(data.spares, name);
    this.format = (kind.migrations?.length ?? 0) + 1;
    this.current = this.load();
    data.documents.set(name, { title: kind.title, mend: () => this.mend(), judge: (bytes) => this.parse(bytes).found });
  }

  get value(): T {
    return this.current;
  }

  /** Throws a Refusal, and keeps the old value, unless the new one reached the disk. */
  write(value: T): void {
    if (this.frozen) throw new Refusal('frozen', this.frozen);
    const failure = `Your ${this.kind.title} could not be saved`;
    // What could not be read back, or restored from a backup, must never replace what can.
    const envelope: Envelope = { format: this.format, data: this.kind.schema.parse(value) };
    const bytes = Buffer.from(seal(envelope));
    if (bytes.length > (this.stored?.length ?? 0) && !isWithinLimits(bytes))
      throw new Refusal('too-large', `${failure}, because there is no room for more. Delete something first.`);
    onDisk(failure, () => this.save(envelope, bytes));
    [this.current, this.stored] = [value, bytes];
    this.data.attempt(() => writeOwn(this.spare, bytes));
  }

  protected save(_envelope: Envelope, bytes: Buffer): void {
    writeOwn(this.file, bytes);
  }

  /** Undefined if it is damaged or from a newer Dicehall. */
  protected contentOf({ format, data }: Envelope): T | undefined {
    try {
      const migrations = (this.kind.migrations ?? []).slice(format - 1);
      return fit(
        this.kind.schema,
        migrations.reduce((older, migrate) => migrate(older), data),
      );
    } catch {
      return undefined;
    }
  }

  private parse(bytes: Buffer): Reading<T> {
    const { json, seal } = unseal(bytes);
    const envelope = fit(envelopeSchema, json) as Envelope | undefined;
    if (envelope && envelope.format > this.format) return { found: 'newer', isSealed: seal === 'intact', bytes };
    const value = envelope && seal !== 'broken' ? this.contentOf(envelope) : undefined;
    if (value !== undefined) return { found: 'good', value, bytes };
    // Only a Dicehall writes a good checksum, so what does not fit holds something that a later one added.
    return envelope && seal === 'intact' ? { found: 'newer', isSealed: true, bytes } : { found: 'damaged' };
  }

  private read(file: string): Reading<T> | { found: 'nothing' } {
    try {
      const bytes = readIfPresent(file);
      return bytes ? this.parse(bytes) : { found: 'nothing' };
    } catch {
      return { found: 'damaged' };
    }
  }

  private load(): T {
    const { title, empty } = this.kind;
    const saved = this.read(this.file);
    if (saved.found === 'good') {
      this.stored = saved.bytes;
      this.data.attempt(() => this.refreshSpare(saved.bytes));
      return saved.value;
    }
    const spare = this.read(this.spare);
    // A garbled digit reads as a later format, but breaks the checksum and leaves the length as it was.
    const isGarbled =
      saved.found === 'newer' && !saved.isSealed && spare.found === 'good' && spare.bytes.length === saved.bytes.length;
    if (spare.found === 'newer' || (saved.found === 'newer' && !isGarbled)) {
      this.freeze(`A newer Dicehall saved your ${title}. The file is untouched; update Dicehall to use or change it.`);
      return empty;
    }
    if (saved.found === 'nothing' && spare.found === 'nothing') return empty;

    const isMissing = saved.found === 'nothing';
    const mended = this.data.attempt(() => {
      if (!isMissing) this.data.moveAside(this.file);
      if (spare.found === 'damaged') this.data.moveAside(this.spare);
      if (spare.found === 'good') writeOwn(this.file, (this.stored = spare.bytes));
    });
    const fault = `The file of your ${title} was ${isMissing ? 'missing' : 'damaged'}`;
    const remedy =
      spare.found === 'good' ? 'so its last good copy is in use' : 'and it had no good copy, so it starts afresh';
    const kept = isMissing ? '' : ' The damaged file is kept in the data folder, under “damaged”.';
    if (mended) this.data.alerts.raise(`${fault}, ${remedy}.${kept}`);
    else this.freeze(`${fault} and the data folder cannot be written. Mend the folder, then restart Dicehall.`);
    return spare.found === 'good' ? spare.value : empty;
  }

  /** A spare that differs is one write behind, after a crash, or the later of the two, if an old file was put back. */
  private refreshSpare(bytes: Buffer): void {
    if (readIfPresent(this.spare)?.equals(bytes)) return;
    const { found } = this.read(this.spare);
    if (found === 'damaged' || found === 'newer') this.data.moveAside(this.spare);
    if (found === 'good') this.data.moveAside(this.spare, 'replaced');
    writeOwn(this.spare, bytes);
  }

  private mend(): void {
    const found = readIfPresent(this.file);
    if (!this.stored || this.frozen || found?.equals(this.stored)) return;
    if (found) this.data.moveAside(this.file);
    writeOwn(this.file, this.stored);
  }

  private freeze(reason: string): void {
    this.frozen = reason;
    this.data.alerts.raise(reason);
  }
}
