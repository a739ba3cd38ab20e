import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import type { DataFolder } from './data-folder.ts';
import { namesIn, onDisk, readIfPresent } from './disk.ts';
import { MATCH_ID } from './match-id.ts';

export type MatchState = 'unfinished' | 'finished';

const PLAIN = '.jsonl';
const PACKED = '.jsonl.gz';

export const isPacked = (file: string): boolean => file.endsWith(PACKED);

/** The id of the match that a file of this name holds. */
export function idOfFile(name: string): string | undefined {
  const id = name.slice(0, name.indexOf('.'));
  return (name.endsWith(PLAIN) || isPacked(name)) && MATCH_ID.test(id) ? id : undefined;
}

export function bytesOf(file: string): Buffer {
  return onDisk('The match could not be read', () => readIfPresent(file)) ?? Buffer.alloc(0);
}

/** The lines in a file's bytes. A packed file that is damaged has none. */
export function unpacked(file: string, bytes: Buffer): Buffer {
  if (!isPacked(file)) return bytes;
  try {
    return zlib.gunzipSync(bytes, { maxOutputLength: 2 ** 30 });
  } catch {
    return Buffer.alloc(0);
  }
}

/** Where the copies of a match are. A finished one is packed, unless an earlier release finished it. */
export class MatchPaths {
  constructor(private readonly data: DataFolder) {}

  folder(place: MatchState | 'spares' | 'deleted'): string {
    if (place === 'deleted') return this.data.deleted;
    return place === 'spares' ? path.join(this.data.spares, 'matches') : path.join(this.data.saves, 'matches', place);
  }

  ids(place: MatchState | 'spares' | 'deleted'): string[] {
    return [...new Set(namesIn(this.folder(place)).flatMap((name) => idOfFile(name) ?? []))];
  }

  /** Where it belongs. */
  home(id: string, state: MatchState): string {
    return path.join(this.folder(state), id + (state === 'finished' ? PACKED : PLAIN));
  }

  spareOf(file: string): string {
    return path.join(this.folder('spares'), path.basename(file));
  }

  /** The files that exist, the one to prefer first. A crash while a match is packed leaves two. */
  found(id: string, ...places: (MatchState | 'spares' | 'deleted')[]): string[] {
    return places
      .flatMap((place) => [PACKED, PLAIN].map((ending) => path.join(this.folder(place), id + ending)))
      .filter((file) => fs.existsSync(file));
  }

  saved(id: string): string[] {
    return this.found(id, 'finished', 'unfinished');
  }
}
