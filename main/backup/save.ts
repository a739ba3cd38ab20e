import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { DataFolder } from '../storage/data-folder.ts';
import { draftBeside, rename } from '../storage/disk.ts';
import type { MatchFiles } from '../storage/match-files.ts';
import { idOfFile } from '../storage/match-paths.ts';
import { isPlainPath } from './contents.ts';
import { writeZip, type OpenedSave } from './zip.ts';

/** The share of the work that checking the saves is. */
const CHECKING = 0.3;

export interface Saves {
  data: DataFolder;
  files: MatchFiles;
  now(): number;
}

async function hashOf(file: string): Promise<string> {
  const hash = createHash('sha1');
  for await (const chunk of fs.createReadStream(file)) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

const nameIn = (folder: string, file: string): string => path.relative(folder, file).replaceAll(path.sep, '/');

/** Everything in the folder, whatever put it there. */
async function filesBelow(folder: string): Promise<string[]> {
  const entries = fs.existsSync(folder)
    ? await fs.promises.readdir(folder, { recursive: true, withFileTypes: true })
    : [];
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => nameIn(folder, path.join(entry.parentPath, entry.name)))
    .filter(isPlainPath);
}

/** A save that differs from its spare is put right first, so that no backup holds the worse of the two. */
async function mendSaves({ data, files }: Saves, progress: (share: number) => void): Promise<void> {
  for (const document of data.documents.values()) document.mend();
  files.recoverMissing();
  const names = await filesBelow(data.saves);
  for (const [index, name] of names.entries()) {
    progress(index / names.length);
    const id = idOfFile(path.basename(name));
    const file = path.join(data.saves, name);
    const pair = [file, files.paths.spareOf(file)];
    if (!id || !pair.every((copy) => fs.existsSync(copy))) continue;
    // A match that ends meanwhile is packed under another name, and is whole.
    const [own, spare] = await Promise.all(pair.map((copy) => hashOf(copy).catch(() => copy)));
    if (own !== spare) files.tryToRead(id);
  }
}

/**
 * Play can go on during a backup. So the JSON saves are all opened at one moment, before any match, and each match is looked
 * for only when its turn comes. One that has ended since is settled after a restore, as it is after a crash.
 */
function* opened({ data, files }: Saves, names: string[]): Generator<OpenedSave> {
  const open = (file: string): OpenedSave => ({
    name: nameIn(data.saves, file),
    stream: fs.createReadStream(file, { fd: fs.openSync(file, 'r') }),
  });
  const ids = new Set([...files.ids('unfinished'), ...files.ids('finished')]);
  const others = names
    .filter((name) => !ids.has(idOfFile(path.basename(name)) ?? ''))
    .map((name) => path.join(data.saves, name));
  const documents = others.filter((file) => fs.existsSync(file)).map(open);
  try {
    yield* documents;
  } finally {
    for (const { stream } of documents) stream.destroy();
  }
  for (const id of ids) yield* files.paths.saved(id).slice(0, 1).map(open);
}

/** The file ends up either as it was or as a whole backup. */
export async function saveBackup(source: Saves, file: string, progress: (share: number) => void): Promise<void> {
  const { saves } = source.data;
  await mendSaves(source, (share) => progress(share * CHECKING));
  const names = await filesBelow(saves);
  const total = names.reduce(
    (sum, name) => sum + (fs.statSync(path.join(saves, name), { throwIfNoEntry: false })?.size ?? 0),
    0,
  );
  const draft = draftBeside(file);
  let done = 0;
  try {
    await writeZip(draft, { saves: opened(source, names), madeAt: source.now() }, (bytes) =>
      progress(CHECKING + ((1 - CHECKING) * (done += bytes)) / Math.max(total, done, 1)),
    );
    progress(1);
    rename(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
