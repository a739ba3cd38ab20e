import { pipeline, type Readable } from 'node:stream';
import zlib from 'node:zlib';

export class LineTooLong extends Error {}

/** Its errors, and its end, are those of `source` too. */
export function gunzipped(source: Readable): Readable {
  return pipeline(source, zlib.createGunzip({ chunkSize: 2 ** 16 }), () => undefined);
}

/** Takes lines and runs of bytes off a stream, holding no more than was asked for. */
export class ChunkReader {
  private readonly chunks: AsyncIterator<Buffer>;
  private held: Buffer = Buffer.alloc(0);

  constructor(private readonly source: Readable) {
    this.chunks = source[Symbol.asyncIterator]();
  }

  /** Without its line end; null at the end of the stream. */
  async line(mostBytes: number): Promise<Buffer | null> {
    const parts: Buffer[] = [];
    for (let length = 0; await this.hasMore();) {
      const end = this.held.indexOf('\n');
      parts.push(this.take(end < 0 ? this.held.length : end));
      length += parts[parts.length - 1].length;
      if (length > mostBytes) throw new LineTooLong();
      if (end < 0) continue;
      this.take(1);
      break;
    }
    return parts.length > 0 ? Buffer.concat(parts) : null;
  }

  /** Fewer if the stream ends first. */
  async *bytes(count: number): AsyncGenerator<Buffer> {
    for (let left = count; left > 0 && (await this.hasMore());) {
      const part = this.take(left);
      left -= part.length;
      yield part;
    }
  }

  async hasMore(): Promise<boolean> {
    if (this.held.length === 0) this.held = (await this.chunks.next()).value ?? this.held;
    return this.held.length > 0;
  }

  close(): void {
    this.source.destroy();
  }

  private take(count: number): Buffer {
    const part = this.held.subarray(0, count);
    this.held = this.held.subarray(part.length);
    return part;
  }
}
