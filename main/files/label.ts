// Match files, and the backups of format 1, start with a line of JSON that says what they are. It may be gzipped.
import zlib from 'node:zlib';

export const isGzip = (bytes: Buffer): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** `head` need only be the start of the file. */
export function isLabelled(head: Buffer, kind: string): boolean {
  try {
    // So little of it that even the densest gzip cannot give much.
    const start = head.subarray(0, 1024);
    const text = isGzip(head) ? zlib.gunzipSync(start, { finishFlush: zlib.constants.Z_SYNC_FLUSH }) : start;
    return text.toString('utf8', 0, 200).trimStart().startsWith(`{"kind":"${kind}"`);
  } catch {
    return false;
  }
}
