import fs from 'node:fs';
import path from 'node:path';

const MAX_BYTES = 128 * 1024;

/** Keeps two files at most: the present log and the one before it. */
export function logError(folder: string, error: unknown): void {
  const file = path.join(folder, 'errors.log');
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
  try {
    fs.mkdirSync(folder, { recursive: true });
    if ((fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MAX_BYTES) fs.renameSync(file, `${file}.old`);
    fs.appendFileSync(file, `${new Date().toISOString()} ${text}\n`);
  } catch {
    console.error(text);
  }
}
