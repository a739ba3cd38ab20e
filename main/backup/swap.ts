// Restoring is two steps with one rename between them, so that a crash leaves either the old saves or the new.
import fs from 'node:fs';
import path from 'node:path';
import type { DataFolder } from '../storage/data-folder.ts';
import type { Archive } from './archive.ts';

const stagedPath = (data: DataFolder): string => path.join(data.root, 'restored');
const remove = (folder: string): void => fs.rmSync(folder, { recursive: true, force: true });

export function stageRestore(data: DataFolder, { files }: Archive): void {
  const draft = `${stagedPath(data)}.draft`;
  remove(draft);
  try {
    fs.mkdirSync(draft, { recursive: true });
    for (const file of files) {
      const target = path.join(draft, file.path);
      fs.mkdirSync(path.dirname(target), { recursive: true });
      fs.writeFileSync(target, file.bytes, { flush: true });
    }
    fs.renameSync(draft, stagedPath(data));
  } finally {
    remove(draft);
  }
}

/** Runs before any save is opened. */
export function finishRestore(data: DataFolder): void {
  if (!fs.existsSync(stagedPath(data))) return;
  // Spares of the old saves would be taken for later copies of the restored ones.
  [data.spares, data.cache, data.saves].forEach(remove);
  fs.renameSync(stagedPath(data), data.saves);
  data.alerts.raise(
    'The backup is restored. What it replaced is kept as a backup in the data folder, under “replaced”.',
  );
}
