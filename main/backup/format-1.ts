// A backup of format 1 is one gzip stream: a line of JSON that lists the files, then their bytes in that order.
import { z } from 'zod';
import { ChunkReader, gunzipped } from '../files/chunk-reader.ts';
import type { Incoming } from '../files/incoming.ts';
import { fit, isWithinLimits, MOST_JSON_BYTES, unseal } from '../storage/sealed-json.ts';
import { damaged, isPlainPath, type BackedUpFile, type Backup } from './contents.ts';

const listSchema = z.object({
  format: z.literal(1),
  madeAt: z.int().min(0).max(8.64e15),
  files: z.array(z.object({ path: z.string().refine(isPlainPath), size: z.int().min(0) })),
});

async function* exactly(source: ChunkReader, size: number): AsyncGenerator<Buffer> {
  let read = 0;
  for await (const chunk of source.bytes(size)) {
    read += chunk.length;
    yield chunk;
  }
  if (read < size) throw damaged();
}

async function* filesIn(source: ChunkReader, listed: { path: string; size: number }[]): AsyncGenerator<BackedUpFile> {
  for (const { path, size } of listed) yield { path, chunks: exactly(source, size) };
  // Reading to the end is also what checks gzip's checksum.
  if (await source.hasMore()) throw damaged();
}

export async function openFormat1(file: Incoming): Promise<Backup> {
  const source = new ChunkReader(gunzipped(file.stream()));
  try {
    const line = await source.line(MOST_JSON_BYTES);
    const list = line && isWithinLimits(line) ? fit(listSchema, unseal(line).json) : undefined;
    if (!list) throw damaged();
    const bytes = list.files.reduce((sum, { size }) => sum + size, 0);
    return { madeAt: list.madeAt, bytes, files: filesIn(source, list.files), close: () => source.close() };
  } catch (error) {
    source.close();
    throw error;
  }
}
