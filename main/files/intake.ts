import { decodeText } from '../../engine/core/decode.ts';
import { Refusal } from '../../engine/core/result.ts';
import type { Arrival } from '../../preload/calls/files.ts';
import type { Desktop, FileKind } from '../desktop.ts';
import { onFile, type Incoming } from './incoming.ts';

const HEAD_BYTES = 16_384;

/** The start of a file, from which its kind is told. Its name plays no part. */
export interface Head {
  bytes: Buffer;
  text: string;
}

/** Takes in one kind of file. */
export interface Reader {
  recognises(head: Head): boolean;
  /** One reader also gets whatever no other recognises, and says what is wrong with it. */
  takesTheRest?: true;
  /** Given all the files of its kind that came together. Gives what the screen should show. */
  receive(files: Incoming[]): Arrival[] | Promise<Arrival[]>;
}

/** Turns a refusal of one file into an arrival that names it. */
export async function receiveEach(
  files: Incoming[],
  receive: (file: Incoming) => Promise<Arrival[]>,
): Promise<Arrival[]> {
  const arrivals: Arrival[] = [];
  for (const file of files) {
    try {
      arrivals.push(...(await receive(file)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      arrivals.push({ kind: 'refused', file: file.name, message: error.message });
    }
  }
  return arrivals;
}

function headOf(file: Incoming): Head | undefined {
  try {
    const bytes = file.head(HEAD_BYTES);
    return { bytes, text: decodeText(bytes, true) };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Decides what each file is, whether it came by dialog, drop, paste or command line, and hands it to its reader. */
export class Intake {
  private readonly readers: Reader[] = [];
  private arrivals: Arrival[] = [];

  constructor(private readonly desktop: Desktop) {}

  /** Where two recognise a file, the one registered first gets it. */
  register(reader: Reader): void {
    this.readers.push(reader);
  }

  /** `expected` gets a file that nobody recognises, so that the message fits what the player was looking for. */
  async choose(dialog: { title: string; kind: FileKind; many: boolean }, expected?: Reader): Promise<void> {
    await this.open((await this.desktop.chooseFiles(dialog)).map(onFile), expected);
  }

  openPaths(paths: string[]): Promise<void> {
    return this.open(paths.map(onFile));
  }

  async open(files: Incoming[], expected = this.readers.find((reader) => reader.takesTheRest)): Promise<void> {
    const readers = files.map((file) => this.readerOf(file) ?? expected);
    for (const reader of new Set(readers)) {
      const arrivals = (await reader?.receive(files.filter((_file, index) => readers[index] === reader))) ?? [];
      this.arrivals.push(...arrivals);
      if (arrivals.length > 0) this.desktop.tell('arrived', null);
    }
  }

  takeArrivals(): Arrival[] {
    return this.arrivals.splice(0);
  }

  private readerOf(file: Incoming): Reader | undefined {
    const head = headOf(file);
    return this.readers.find((reader) => head && reader.recognises(head));
  }
}
