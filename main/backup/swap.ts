// A restore is decided by one rename, of its draft. The folders then change places, and a crash in between is made
// good at the next start. Nothing is deleted until the new saves are in place.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { DataFolder } from '../storage/data-folder.ts';
import { makeFolder, rename } from '../storage/disk.ts';

export const draftPath = (data: DataFolder): string => path.join(data.root, 'restoring.draft');
const stagedPath = (data: DataFolder): string => path.join(data.root, 'restoring');
const outgoingPath = (data: DataFolder): string => path.join(data.root, 'outgoing');

export const remove = (folder: string): Promise<void> =>
  fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 3 });

export function stageRestore(data: DataFolder): void {
  fs.rmSync(stagedPath(data), { recursive: true, force: true });
  rename(draftPath(data), stagedPath(data));
}

/** All of the moves, or none. */
function moveAll(moves: [from: string, to: string][]): void {
  const made: typeof moves = [];
  try {
    for (const [from, to] of moves) {
      if (!fs.existsSync(from)) continue;
      rename(from, to);
      made.unshift([from, to]);
    }
  } catch (error) {
    for (const [from, to] of made) rename(to, from);
    throw error;
  }
}

function swap(data: DataFolder): void {
  const staged = (folder: string): string => path.join(stagedPath(data), path.basename(folder));
  // Spares of the old saves would be taken for later copies of the restored ones.
  const folders = [data.spares, data.saves].filter((folder) => fs.existsSync(staged(folder)));
  if (folders.length === 0) return;
  makeFolder(outgoingPath(data));
  try {
    moveAll([
      ...[data.cache, ...folders].map((folder): [string, string] => [
        folder,
        path.join(outgoingPath(data), randomUUID()),
      ]),
      ...folders.map((folder): [string, string] => [staged(folder), folder]),
    ]);
  } catch (error) {
    // Or a later start would replace whatever is played in the meantime.
    if (fs.existsSync(data.saves)) rename(stagedPath(data), path.join(outgoingPath(data), randomUUID()));
    throw error;
  }
  data.alerts.raise(
    'The backup is restored. What it replaced is kept as a backup in the data folder, under “replaced”.',
  );
}

/** Runs before any save is opened. */
export function finishRestore(data: DataFolder): void {
  // The first release staged the saves alone, under this name.
  const stagedSaves = path.join(data.root, 'restored');
  if (fs.existsSync(stagedSaves)) {
    makeFolder(path.join(stagedPath(data), 'spares'));
    rename(stagedSaves, path.join(stagedPath(data), 'saves'));
  }
  swap(data);
  // A draft that is here now was left by a restore that was killed.
  if (fs.existsSync(draftPath(data))) {
    makeFolder(outgoingPath(data));
    rename(draftPath(data), path.join(outgoingPath(data), randomUUID()));
  }
  if (fs.existsSync(outgoingPath(data))) remove(outgoingPath(data)).catch((error: unknown) => data.logError(error));
}
