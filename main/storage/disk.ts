import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../../engine/core/result.ts';

const NO_PERMISSION = 'Dicehall has no permission to use that place';
const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the disk is full',
  EROFS: 'the folder is read-only',
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  ENOENT: 'the file or its folder no longer exists',
  ENOTDIR: 'a file stands where a folder should be',
  EEXIST: 'a file stands where a folder should be',
  EISDIR: 'a folder has that name',
  EBUSY: 'another program is using it',
  ENAMETOOLONG: 'the name is too long',
};

function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error && 'code' in error ? String(error.code) : undefined;
}

/** Runs file work, and turns a failure of the disk into "`failure`, because the disk is full." */
export function onDisk<T>(failure: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    throw new Refusal('disk', `${failure}, because ${CAUSES[code] ?? `the disk reported ${code}`}.`);
  }
}

/**
 * The file ends up either as it was or wholly new. Its folder must exist.
 * Not `atomically`: on a nearly full disk that library takes a short write for a whole one.
 */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  const target = old ? fs.realpathSync(file) : file;
  // Short, because the file's own name may be as long as a name can be.
  const temporary = path.join(path.dirname(target), `.dicehall-${randomUUID()}.tmp`);
  try {
    fs.writeFileSync(temporary, Buffer.from(content), { flush: true, mode: old?.mode });
    fs.renameSync(temporary, target);
  } catch (error) {
    if (fs.existsSync(temporary)) fs.rmSync(temporary);
    throw error;
  }
}

/** Like `writeWhole`, inside the app's own data, where folders are made as needed. */
export function writeOwn(file: string, content: string | Uint8Array): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  writeWhole(file, content);
}

/** Null if there is no such file. */
export function readIfPresent(file: string): Buffer | null {
  try {
    return fs.readFileSync(file);
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return null;
    throw error;
  }
}

/** Reads a file that the player picked. `checkSize` can refuse it unread. */
export function readChosen(file: string, checkSize: (bytes: number) => void): Buffer {
  return onDisk('It could not be read', () => {
    const stats = fs.statSync(file);
    if (!stats.isFile()) throw new Refusal('not-a-file', 'This is a folder or a device. Pick a file.');
    checkSize(stats.size);
    return fs.readFileSync(file);
  });
}

/** Writes a file where the player asked, and gives its name. */
export function writeChosen(file: string, content: string | Uint8Array): string {
  const name = path.basename(file);
  onDisk(`${name} was not saved`, () => writeWhole(file, content));
  return name;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    return undefined;
  }
}
