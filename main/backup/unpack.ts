// Unpacks a backup beside the saves, checking it as it goes. Nothing of the player's is touched here.
import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '../../engine/core/result.ts';
import type { Incoming } from '../files/incoming.ts';
import { isLabelled } from '../files/label.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { explained, makeFolder } from '../storage/disk.ts';
import { idOfFile } from '../storage/match-paths.ts';
import { isWithinLimits, MOST_JSON_BYTES } from '../storage/sealed-json.ts';
import { BACKUP, damaged, foreign, newer, isZip, type BackedUpFile, type Backup } from './contents.ts';
import { openFormat1 } from './format-1.ts';
import { openZip } from './zip.ts';

function open(file: Incoming): Promise<Backup> {
  const head = file.head(1024);
  if (file.path && isZip(head)) return openZip(file.path);
  return isLabelled(head, BACKUP) ? openFormat1(file) : Promise.reject(foreign());
}

/** No save has a line this long, so endless filler is refused before it fills the disk. */
async function* inLines({ chunks, path }: BackedUpFile, advance: (bytes: number) => void): AsyncGenerator<Buffer> {
  let lineLength = 0;
  for await (const chunk of chunks) {
    const end = chunk.lastIndexOf('\n');
    lineLength = end < 0 ? lineLength + chunk.length : chunk.length - end;
    if (lineLength > MOST_JSON_BYTES)
      throw new Refusal('damaged', `In that backup, ${path} is not one of Dicehall's saves. Nothing was changed.`);
    advance(chunk.length);
    yield chunk;
  }
}

function checkDocuments(data: DataFolder, saves: string): void {
  for (const [name, { title, judge }] of data.documents) {
    const file = path.join(saves, name);
    const size = fs.statSync(file, { throwIfNoEntry: false })?.size;
    if (size === undefined) continue;
    const bytes = size <= MOST_JSON_BYTES && fs.readFileSync(file);
    const found = bytes && isWithinLimits(bytes) ? judge(bytes) : 'damaged';
    if (found === 'newer') throw newer();
    if (found === 'damaged')
      throw new Refusal('damaged', `In that backup, the file of your ${title} is damaged. Nothing was changed.`);
  }
}

/** No match could be saved again after such a restore. */
function checkFolders(saves: string): void {
  for (const name of ['matches', 'matches/finished', 'matches/unfinished'])
    if (fs.statSync(path.join(saves, name), { throwIfNoEntry: false })?.isFile())
      throw new Refusal('damaged', `In that backup, ${name} is a file and should be a folder. Nothing was changed.`);
}

async function unpack(backup: Backup, draft: string, progress: (share: number) => void): Promise<void> {
  const saves = path.join(draft, 'saves');
  const spares = path.join(draft, 'spares', 'matches');
  for (const folder of [saves, spares]) makeFolder(folder);
  const { bavail, bsize } = fs.statfsSync(draft);
  if (2 * backup.bytes > bavail * bsize)
    throw new Refusal('disk', 'Nothing was restored, because the disk has too little room for that backup.');
  let done = 0;
  for await (const file of backup.files) {
    const target = path.join(saves, file.path);
    makeFolder(path.dirname(target));
    const advance = (bytes: number): void => progress((done += bytes) / backup.bytes);
    await pipeline(inLines(file, advance), fs.createWriteStream(target, { flush: true }));
    // The JSON saves get their spares when they are opened.
    if (idOfFile(path.basename(target))) await fs.promises.copyFile(target, path.join(spares, path.basename(target)));
  }
}

/** Fills `draft` with the folders of saves and spares, and gives the time at which the backup was made. */
export async function unpackBackup(
  data: DataFolder,
  file: Incoming,
  draft: string,
  progress: (share: number) => void,
): Promise<number> {
  let backup: Backup | undefined;
  try {
    backup = await open(file);
    await unpack(backup, draft, progress);
    checkFolders(path.join(draft, 'saves'));
    checkDocuments(data, path.join(draft, 'saves'));
    return backup.madeAt;
  } catch (error) {
    const known = explained('Nothing was restored', error);
    throw known instanceof Refusal ? known : damaged();
  } finally {
    backup?.close();
  }
}
