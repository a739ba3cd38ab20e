import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { retryifySync } from 'stubborn-utils';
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

/** Turns a failure of the disk into "`failure`, because the disk is full." Any other error stays as it is. */
export function explained(failure: string, error: unknown): unknown {
  const code = errorCode(error);
  if (code === undefined) return error;
  return new Refusal('disk', `${failure}, because ${CAUSES[code] ?? `the disk reported ${code}`}.`);
}

export function onDisk<T>(failure: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw explained(failure, error);
  }
}

/** Windows cannot open a folder, and some file systems cannot sync one. The rename stands all the same. */
function syncFolder(folder: string): void {
  let handle: number | undefined;
  try {
    handle = fs.openSync(folder, 'r');
    fs.fsyncSync(handle);
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
  } finally {
    if (handle !== undefined) fs.closeSync(handle);
  }
}

/** One level at a time, because the recursive call reports a read-only disk as a missing folder. */
export function makeFolder(folder: string): void {
  if (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  makeFolder(path.dirname(folder));
  fs.mkdirSync(folder);
}

/** It outlasts a power cut. On Windows a virus scanner holds a new file for a moment, and the rename is tried again. */
export function rename(from: string, to: string): void {
  const isRetriable = (error: unknown): boolean =>
    process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error) ?? '');
  retryifySync(() => fs.renameSync(from, to), { isRetriable })({ timeout: 3000 })();
  for (const folder of new Set([to, from].map((file) => path.dirname(file)))) syncFolder(folder);
}

/** A name beside `file` under which to write it. It is short, because the file's own may be as long as a name can be. */
export function draftBeside(file: string): string {
  return path.join(path.dirname(file), `.dicehall-${randomUUID()}.tmp`);
}

/**
 * The file ends up either as it was or wholly new. Its folder must exist.
 * Not `atomically`: on a nearly full disk that library takes a short write for a whole one.
 */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  const target = old ? fs.realpathSync(file) : file;
  const temporary = draftBeside(target);
  try {
    fs.writeFileSync(temporary, Buffer.from(content), { flush: true, mode: old?.mode });
    rename(temporary, target);
  } catch (error) {
    if (fs.existsSync(temporary)) fs.rmSync(temporary);
    throw error;
  }
}

/** Like `writeWhole`, inside the app's own data, where folders are made as needed. */
export function writeOwn(file: string, content: string | Uint8Array): void {
  makeFolder(path.dirname(file));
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

/** The names in a folder; none if it does not exist. */
export function namesIn(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder) : [];
}

/** Adds all of `text` to a file that exists, or none of it. */
export function appendWhole(file: string, text: string, flush: boolean): void {
  const handle = fs.openSync(file, fs.constants.O_WRONLY | fs.constants.O_APPEND);
  const { size } = fs.fstatSync(handle);
  try {
    fs.writeFileSync(handle, text);
    if (flush) fs.fdatasyncSync(handle);
  } catch (error) {
    fs.truncateSync(file, size);
    throw error;
  } finally {
    fs.closeSync(handle);
  }
}
