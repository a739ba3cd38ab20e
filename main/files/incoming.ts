import fs from 'node:fs';
import path from 'node:path';
import { Readable } from 'node:stream';
import { Refusal } from '../../engine/core/result.ts';
import { onDisk } from '../storage/disk.ts';

/** Something that the player has handed over. Reading it throws a Refusal if it cannot be read. */
export interface Incoming {
  name: string;
  /** Left out for what was pasted. */
  path?: string;
  /** Up to so many of its first bytes. */
  head(bytes: number): Buffer;
  /** `checkSize` can refuse it unread. */
  read(checkSize: (bytes: number) => void): Buffer;
  stream(): Readable;
}

export function onFile(file: string): Incoming {
  const reading = (work: (size: number) => Buffer): Buffer =>
    onDisk('It could not be read', () => {
      const stats = fs.statSync(file);
      if (!stats.isFile()) throw new Refusal('not-a-file', 'This is a folder or a device. Pick a file.');
      return work(stats.size);
    });
  return {
    name: path.basename(file),
    path: file,
    head: (bytes) =>
      reading(() => {
        const handle = fs.openSync(file, 'r');
        const buffer = Buffer.alloc(bytes);
        try {
          return buffer.subarray(0, fs.readSync(handle, buffer));
        } finally {
          fs.closeSync(handle);
        }
      }),
    read: (checkSize) =>
      reading((size) => {
        checkSize(size);
        return fs.readFileSync(file);
      }),
    stream: () => fs.createReadStream(file),
  };
}

export function heldInMemory(name: string, content: Uint8Array | string): Incoming {
  const bytes = Buffer.from(content);
  return {
    name,
    head: (most) => bytes.subarray(0, most),
    read(checkSize) {
      checkSize(bytes.length);
      return bytes;
    },
    stream: () => Readable.from([bytes], { objectMode: false }),
  };
}
