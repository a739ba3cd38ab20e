// What can be worked out again. Gzip's own checksum turns a damaged file into a miss.
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import type { DataFolder } from './data-folder.ts';
import { writeOwn } from './disk.ts';

export const reviewFile = (data: DataFolder, id: string): string => path.join(data.cache, 'reviews', `${id}.json.gz`);

/** Undefined unless the file is whole and was written under the same key. */
export function readCache(file: string, key: string): unknown {
  try {
    const cached = JSON.parse(zlib.gunzipSync(fs.readFileSync(file)).toString()) as { key: string; value: unknown };
    return cached.key === key ? cached.value : undefined;
  } catch {
    return undefined;
  }
}

export function writeCache(file: string, key: string, value: unknown): void {
  writeOwn(file, zlib.gzipSync(JSON.stringify({ key, value })));
}
