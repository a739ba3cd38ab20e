// A backup is one gzip stream: a line of JSON that lists the files, then their bytes in that order.
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { z } from 'zod';
import { Refusal } from '../../engine/core/result.ts';
import { parseJson } from '../storage/disk.ts';

const KIND = 'dicehall-backup';
const FORMAT = 1;
export const MAX_BACKUP_BYTES = 2 ** 31 - 1;

export interface Archive {
  madeAt: number;
  /** Paths use `/`, and are relative to the folder of saves. */
  files: { path: string; bytes: Buffer }[];
}

/** No part may be empty or start with a dot, so no path can leave its folder. */
const isPlainPath = (name: string): boolean => name.split('/').every((part) => /^[^.\\:\0][^\\:\0]*$/.test(part));

const labelSchema = z.object({ kind: z.literal(KIND), format: z.int().min(1) });
const manifestSchema = z.object({
  madeAt: z.int().min(0).max(8.64e15),
  files: z.array(z.object({ path: z.string().refine(isPlainPath), size: z.int().min(0) })),
});

/** Everything in the folder, whatever put it there. */
export function collect(folder: string, madeAt: number): Archive {
  const entries = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const files = entries
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, '/'))
    .filter(isPlainPath)
    .map((name) => ({ path: name, bytes: fs.readFileSync(path.join(folder, name)) }));
  return { madeAt, files };
}

export function pack({ madeAt, files }: Archive): Promise<Buffer> {
  const manifest = {
    kind: KIND,
    format: FORMAT,
    madeAt,
    files: files.map(({ path, bytes }) => ({ path, size: bytes.length })),
  };
  return promisify(zlib.gzip)(
    Buffer.concat([Buffer.from(`${JSON.stringify(manifest)}\n`), ...files.map(({ bytes }) => bytes)]),
  );
}

export async function unpack(packed: Buffer): Promise<Archive> {
  const foreign = new Refusal('not-a-backup', 'That file is not a Dicehall backup. Nothing was changed.');
  const damaged = new Refusal('damaged', 'That backup is damaged or cut short. Nothing was changed.');
  if (packed[0] !== 0x1f || packed[1] !== 0x8b) throw foreign;
  const bytes = await promisify(zlib.gunzip)(packed, { maxOutputLength: MAX_BACKUP_BYTES }).catch(() =>
    Promise.reject(damaged),
  );

  let offset = bytes.subarray(0, 2 ** 27).indexOf('\n') + 1;
  const json = parseJson(bytes.toString('utf8', 0, offset));
  const label = labelSchema.safeParse(json).data;
  if (!label) throw foreign;
  if (label.format > FORMAT)
    throw new Refusal('newer', 'A newer Dicehall made that backup. Update Dicehall to restore it.');
  const manifest = manifestSchema.safeParse(json).data;
  const files = manifest?.files.map(({ path, size }) => ({ path, bytes: bytes.subarray(offset, (offset += size)) }));
  if (!manifest || !files || offset !== bytes.length) throw damaged;
  return { madeAt: manifest.madeAt, files };
}
