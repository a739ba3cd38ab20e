import { randomBytes } from 'node:crypto';
import path from 'node:path';
import type { Alerts } from './alerts.ts';
import { makeFolder, rename } from './disk.ts';
import { logError } from './error-log.ts';

/** What a backup needs of each JSON save that is open. */
export interface OpenDocument {
  title: string;
  /** Writes its file again if that has been damaged since it was read. */
  mend(): void;
  /** What it would make of a file with these bytes. */
  judge(bytes: Buffer): 'good' | 'damaged' | 'newer';
}

/** Where the player's data lives. A backup is everything under `saves`. */
export class DataFolder {
  readonly saves: string;
  /** The last good copy of each save. */
  readonly spares: string;
  /** Whatever can be worked out again from the saves. */
  readonly cache: string;
  /** What can still be brought back. */
  readonly deleted: string;
  /** By the name of its file. */
  readonly documents = new Map<string, OpenDocument>();
  /** While it is set, no upkeep moves a save. */
  isBackingUp = false;

  constructor(
    readonly root: string,
    readonly alerts: Alerts,
  ) {
    this.saves = path.join(root, 'saves');
    this.spares = path.join(root, 'spares');
    this.cache = path.join(root, 'cache');
    this.deleted = path.join(root, 'deleted');
  }

  /** A path in one of the folders that only ever grow, which no other file has or will have. */
  uniquePath(folder: 'damaged' | 'replaced', fileName: string): string {
    const stamp = new Date().toISOString().slice(0, 19).replaceAll(':', '');
    makeFolder(path.join(this.root, folder));
    return path.join(this.root, folder, `${stamp}-${randomBytes(3).toString('hex')}-${fileName}`);
  }

  moveAside(file: string, folder: 'damaged' | 'replaced' = 'damaged'): void {
    rename(file, this.uniquePath(folder, path.basename(file)));
  }

  logError(error: unknown): void {
    logError(this.root, error);
  }

  /** For upkeep whose failure must not undo or hide what was already saved. */
  attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.logError(error);
      return false;
    }
  }
}
