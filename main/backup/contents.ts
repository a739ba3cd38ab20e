// What the two formats of backup have in common.
import { Refusal } from '../../engine/core/result.ts';
import { isLabelled } from '../files/label.ts';

export const BACKUP = 'dicehall-backup';

/** The two names at the top of a backup of format 2. */
export const LABEL = `${BACKUP}.json`;
export const SAVES = 'saves/';

export const isZip = (head: Buffer): boolean => head.toString('latin1', 0, 2) === 'PK';

/** A Word document is a zip archive too, so the first names in it count. A backup that was zipped again has them in a folder. */
export function isBackup(head: Buffer): boolean {
  return isZip(head)
    ? [LABEL, SAVES].some((name) => head.indexOf(name) === 30 || head.includes(`/${name}`))
    : isLabelled(head, BACKUP);
}

export interface BackedUpFile {
  /** With `/`, relative to the folder of saves. */
  path: string;
  /** It throws if they are not whole. They must be read before the next file is asked for. */
  chunks: AsyncIterable<Buffer>;
}

export interface Backup {
  madeAt: number;
  /** Of all its files together, unpacked. */
  bytes: number;
  files: AsyncIterable<BackedUpFile>;
  close(): void;
}

/** No part may be empty or start with a dot, so no path can leave its folder. */
export const isPlainPath = (name: string): boolean =>
  name.split('/').every((part) => /^[^.\\:\0][^\\:\0]*$/.test(part));

export const foreign = (): Refusal =>
  new Refusal('not-a-backup', 'That file is not a Dicehall backup. Nothing was changed.');
export const damaged = (): Refusal =>
  new Refusal('damaged', 'That backup is damaged or cut short. Nothing was changed.');
export const newer = (): Refusal =>
  new Refusal('newer', 'A newer Dicehall made that backup. Update Dicehall to restore it.');
