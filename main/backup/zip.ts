// A backup of format 2 is a zip archive: a label, and the folder of saves.
import fs from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import yazl from 'yazl';
import { z } from 'zod';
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

/** `names` are relative to `saves`. Each file is opened only when its turn comes. */
export async function writeZip(
  target: string,
  { saves, names, madeAt }: { saves: string; names: string[]; madeAt: number },
  advance: (bytes: number) => void,
): Promise<void> {
  const zip = new yazl.ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): void => void output.destroy(error);
  const mtime = new Date(madeAt);
  zip.on('error', fail);
  zip.addBuffer(Buffer.from(JSON.stringify({ kind: BACKUP, format: FORMAT, madeAt })), LABEL, {
    mtime,
    compress: false,
  });
  for (const name of names) {
    zip.addReadStreamLazy(SAVES + name, { mtime, compressionLevel: name.endsWith('.gz') ? 0 : 1 }, (give) => {
      const source = fs.createReadStream(path.join(saves, name)).on('error', fail);
      give(
        null,
        source.on('end', () => advance(source.bytesRead)),
      );
    });
  }
  zip.end();
  await pipeline(output, fs.createWriteStream(target, { flush: true }));
}

async function* checked(zip: yauzl.ZipFile, entry: yauzl.Entry): AsyncGenerator<Buffer> {
  let sum = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    sum = crc32(chunk as Buffer, sum);
    yield chunk as Buffer;
  }
  if (sum !== entry.crc32) throw damaged();
}

const isSave = ({ fileName }: yauzl.Entry): boolean => fileName.startsWith(SAVES) && isPlainPath(fileName);

async function* filesIn(zip: yauzl.ZipFile): AsyncGenerator<BackedUpFile> {
  for await (const entry of zip.eachEntry())
    if (isSave(entry)) yield { path: entry.fileName.slice(SAVES.length), chunks: checked(zip, entry) };
}

export async function openZip(file: string): Promise<Backup> {
  let [label, bytes]: [unknown, number] = [undefined, 0];
  const survey = await yauzl.openPromise(file);
  for await (const entry of survey.eachEntry()) {
    if (isSave(entry)) bytes += entry.uncompressedSize;
    if (entry.fileName === LABEL && entry.uncompressedSize < 2 ** 16)
      label = unseal(await buffer(checked(survey, entry))).json;
  }
  const { format, madeAt = 0 } = fit(labelSchema, label) ?? {};
  if (format === undefined) throw foreign();
  if (format > FORMAT) throw newer();
  const zip = await yauzl.openPromise(file);
  return { madeAt, bytes, files: filesIn(zip), close: () => zip.close() };
}
