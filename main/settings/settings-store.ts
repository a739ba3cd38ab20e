import fs from 'node:fs';
import Store from 'electron-store';
import type { DataFolder } from '../storage/data-folder.ts';
import { parseJson, rename } from '../storage/disk.ts';
import { Document, type DocumentKind, type Envelope } from '../storage/document.ts';
import { seal } from '../storage/sealed-json.ts';

/** electron-store reads and writes the file. `Document` has mended it first, and keeps its spare. */
export class SettingsStore<T> extends Document<T> {
  private opened?: Store<Envelope>;

  constructor(
    private readonly folder: DataFolder,
    private readonly settings: DocumentKind<T>,
  ) {
    super(folder, settings);
    if (this.stored && !this.frozen)
      folder.attempt(() => (this.current = this.contentOf(this.store.store) ?? this.current));
  }

  /** Not before it is needed, because it throws on a folder that cannot be made. */
  private get store(): Store<Envelope> {
    return (this.opened ??= new Store({
      cwd: this.folder.saves,
      name: this.settings.name,
      serialize: seal,
      deserialize: (text) => parseJson(text) as Envelope,
    }));
  }

  protected override save(envelope: Envelope, bytes: Buffer): void {
    this.store.store = envelope;
    if (fs.statSync(this.file).size === bytes.length) return;
    // On a nearly full disk the store's write can stop short without an error. A rename needs no room.
    if (fs.existsSync(this.spare)) rename(this.spare, this.file);
    else fs.rmSync(this.file);
    throw Object.assign(new Error('Short write'), { code: 'ENOSPC', syscall: 'write' });
  }
}
