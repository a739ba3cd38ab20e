import type { GameCommand } from './app.ts';

/** What came of a file or a pasted text. */
export type Arrival =
  | { kind: 'match'; id: string }
  | { kind: 'command'; command: GameCommand }
  | { kind: 'refused'; file: string; message: string };

export interface FileCalls {
  /** Pasted or dropped content that is not a file on disk. A screen sends at most its first 2 MB. */
  'files.receive'(input: { files: { name: string; content: Uint8Array | string }[] }): null;
  /** Gives each arrival once. They wait, because files on the command line come before there is a screen. */
  'files.takeArrivals'(input: null): Arrival[];
}

export interface FileNotices {
  arrived: null;
}
