// A backup of format 2 is a zip archive: a label, and the folder of saves.
import fs from 'node:fs';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { finished, pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import yazl from 'yazl';
import { z } from 'zod';
import { Refusal } from '../../engine/core/result.ts';
import { fit, unseal } from '../storage/sealed-json.ts';
import {
  BACKUP,
  damaged,
  foreign,
  isPlainPath,
  newer,
  LABEL,
  SAVES,
  type BackedUpFile,
  type Backup,
} from './contents.ts';

const FORMAT = 2;
const labelSchema = z.object({
  kind: z.literal(BACKUP),
  format: z.int().min(1),
  madeAt: z.int().min(0).max(8.64e15).catch(0),
});

export interface OpenedSave {
  /** Relative to the folder of saves. */
  name: string;
  stream: fs.ReadStream;
}

/** The next save is asked for only when the last has been read. */
export async function writeZip(
  target: string,
  { saves, madeAt }: { saves: Iterable<OpenedSave>; madeAt: number },
  advance: (bytes: number) => void,
): Promise<void> {
  const zip = new yazl.ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): void => void output.destroy(error);
  const mtime = new Date(madeAt);
  const failure = new AbortController();
  zip.on('error', fail);
  zip.addBuffer(Buffer.from(JSON.stringify({ kind: BACKUP, format: FORMAT, madeAt })), LABEL, {
    mtime,
    compress: false,
  });

  async function addSaves(): Promise<void> {
    for (const { name, stream } of saves) {
      zip.addReadStream(stream, SAVES + name, { mtime, compressionLevel: name.endsWith('.gz') ? 0 : 1 });
      await finished(stream, { signal: failure.signal }).finally(() => stream.destroy());
      advance(stream.bytesRead);
    }
    zip.end();
  }
  addSaves().catch(fail);
  await pipeline(output, fs.createWriteStream(target, { flush: true })).finally(() => failure.abort());
}

async function* checked(zip: yauzl.ZipFile, entry: yauzl.Entry): AsyncGenerator<Buffer> {
  let sum = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    sum = crc32(chunk as Buffer, sum);
    yield chunk as Buffer;
  }
  if (sum !== entry.crc32) throw damaged();
}

/** Undefined for an entry that is no save. `top` is the folder that the label is in. */
function saveNameOf({ fileName }: yauzl.Entry, top: string): string | undefined {
  const name = fileName.slice(top.length + SAVES.length);
  return fileName.startsWith(top + SAVES) && isPlainPath(name) ? name : undefined;
}

async function* entriesOf(file: string): AsyncGenerator<{ zip: yauzl.ZipFile; entry: yauzl.Entry }> {
  const zip = await yauzl.openPromise(file);
  for await (const entry of zip.eachEntry()) yield { zip, entry };
}

/** Finder and Explorer put a folder round what they zip. */
async function findLabel(file: string): Promise<{ top: string; label: unknown }> {
  const found = [];
  for await (const { zip, entry } of entriesOf(file)) {
    if (!`/${entry.fileName}`.endsWith(`/${LABEL}`) || entry.uncompressedSize >= 2 ** 16) continue;
    found.push({ top: entry.fileName.slice(0, -LABEL.length), label: unseal(await buffer(checked(zip, entry))).json });
    if (found.length > 1) throw new Refusal('many', 'That file holds more than one backup. Zip one of them alone.');
  }
  if (found.length === 0) throw foreign();
  return found[0];
}

async function* filesIn(zip: yauzl.ZipFile, top: string): AsyncGenerator<BackedUpFile> {
  for await (const entry of zip.eachEntry()) {
    const name = saveNameOf(entry, top);
    if (name) yield { path: name, chunks: checked(zip, entry) };
  }
}

export async function openZip(file: string): Promise<Backup> {
  const { top, label } = await findLabel(file);
  const { format, madeAt = 0 } = fit(labelSchema, label) ?? {};
  if (format === undefined) throw foreign();
  if (format > FORMAT) throw newer();
  let bytes = 0;
  for await (const { entry } of entriesOf(file)) if (saveNameOf(entry, top)) bytes += entry.uncompressedSize;
  const zip = await yauzl.openPromise(file);
  return { madeAt, bytes, files: filesIn(zip, top), close: () => zip.close() };
}
