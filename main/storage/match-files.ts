import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../../engine/core/result.ts';
import type { DataFolder } from './data-folder.ts';
import { onDisk, readIfPresent, writeOwn } from './disk.ts';
import { MATCH_ID } from './match-id.ts';
import { parseHeader, parseMatch, parseStep, toLines } from './match-record.ts';
import type { MatchHeader, MatchReading, MatchRecord, SavedStep } from './match-record.ts';

/** The folder that a match's file is in. */
export type Shelf = 'unfinished' | 'finished' | 'deleted';

export interface MatchEnds {
  header: MatchHeader;
  last: SavedStep;
}

const NOT_SAVED = 'The match could not be saved';
const NEWLINE = 0x0a;

function appendWhole(file: string, text: string, flush: boolean): void {
  const handle = fs.openSync(file, fs.constants.O_WRONLY | fs.constants.O_APPEND);
  const { size } = fs.fstatSync(handle);
  try {
    fs.writeFileSync(handle, text);
    if (flush) fs.fdatasyncSync(handle);
  } catch (error) {
    fs.truncateSync(file, size);
    throw error;
  } finally {
    fs.closeSync(handle);
  }
}

const sizeOf = (file: string): number => (fs.existsSync(file) ? fs.statSync(file).size : 0);
const stepsIn = (reading: MatchReading): number => (reading.found === 'good' ? reading.record.steps.length : 0);

/** One append-only file for each match, and a spare copy of it. */
export class MatchFiles {
  constructor(private readonly data: DataFolder) {}

  /** In no order. */
  ids(shelf: Shelf): string[] {
    const folder = this.folder(shelf);
    const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
    return names
      .filter((name) => name.endsWith('.jsonl'))
      .map((name) => name.slice(0, -6))
      .filter((id) => MATCH_ID.test(id));
  }

  shelfOf(id: string): Shelf | undefined {
    return (['unfinished', 'finished', 'deleted'] as const).find((shelf) => fs.existsSync(this.path(shelf, id)));
  }

  writtenAt(shelf: Shelf, id: string): number {
    return fs.statSync(this.path(shelf, id)).mtimeMs;
  }

  /** In bytes; 0 if the match is gone. */
  size(id: string): number {
    return sizeOf(this.path('finished', id)) || sizeOf(this.path('unfinished', id));
  }

  create(id: string, { header, steps }: MatchRecord, shelf: Shelf = 'unfinished'): void {
    const text = toLines([header, ...steps]);
    onDisk(NOT_SAVED, () => writeOwn(this.path(shelf, id), text));
    this.data.attempt(() => writeOwn(this.spare(id), text));
  }

  append(id: string, steps: SavedStep[]): void {
    const text = toLines(steps);
    onDisk(NOT_SAVED, () => appendWhole(this.path('unfinished', id), text, true));
    this.data.attempt(() => appendWhole(this.spare(id), text, false));
  }

  markCoached(id: string): void {
    const { header, steps } = this.read(id);
    this.create(id, { header, steps: steps.with(-1, { ...steps[steps.length - 1], coached: true }) });
  }

  shelve(id: string, shelf: Shelf): void {
    const from = this.locate(id, true);
    onDisk(NOT_SAVED, () => {
      fs.mkdirSync(this.folder(shelf), { recursive: true });
      fs.renameSync(from, this.path(shelf, id));
    });
  }

  /** Ends the chance to undo a deletion. */
  purgeDeleted(): void {
    for (const id of this.ids('deleted')) {
      fs.rmSync(this.spare(id), { force: true });
      fs.rmSync(this.path('deleted', id));
    }
  }

  /** The whole match. Damage is mended from the spare, or cut off after the last good step. */
  read(id: string): MatchRecord {
    const [file, spareFile] = [this.locate(id), this.spare(id)];
    const saved = this.parse(file);
    if (saved.found === 'newer') {
      const message = 'A match was saved by a newer Dicehall. It is untouched; update Dicehall to open it.';
      this.data.alerts.raise(message);
      throw new Refusal('newer', message);
    }
    const isWhole = saved.found === 'good' && saved.rest === 'none';
    if (isWhole && sizeOf(file) === sizeOf(spareFile)) return saved.record;

    const spare = this.parse(spareFile);
    const best = stepsIn(spare) > stepsIn(saved) ? spare : saved;
    if (best.found !== 'good') {
      onDisk('A damaged match could not be moved aside', () => this.data.moveAside(file));
      const message = 'A match was damaged beyond repair. Its file is kept in the data folder, under “damaged”.';
      this.data.alerts.raise(message);
      throw new Refusal('damaged', message);
    }
    const text = toLines([best.record.header, ...best.record.steps]);
    if (!isWhole || best !== saved) this.mend(file, text, best === saved && best.rest === 'torn');
    this.data.attempt(() => writeOwn(spareFile, text));
    return best.record;
  }

  /** The header and the last step, without parsing what lies between. */
  readEnds(id: string): MatchEnds {
    const file = this.locate(id);
    const bytes = this.bytes(file);
    if (bytes.at(-1) === NEWLINE && bytes.length >= sizeOf(this.spare(id))) {
      const header = parseHeader(bytes.toString('utf8', 0, bytes.indexOf(NEWLINE)));
      const lastLine = bytes.toString('utf8', bytes.lastIndexOf(NEWLINE, -2) + 1);
      const last = typeof header === 'object' && parseStep(header.game, lastLine);
      if (last) return { header, last };
    }
    const { header, steps } = this.read(id);
    return { header, last: steps[steps.length - 1] };
  }

  private mend(file: string, text: string, wasOnlyTorn: boolean): void {
    onDisk('A damaged match could not be mended', () => {
      // Copied, not moved, so that a crash here cannot leave the match without a file.
      fs.copyFileSync(file, this.data.uniquePath('damaged', path.basename(file)));
      writeOwn(file, text);
    });
    // A torn record is an action that was never shown, so nothing was lost.
    if (wasOnlyTorn) return;
    this.data.alerts.raise(
      'A match was damaged, so its last good copy is in use. The damaged file is kept in the data folder, under “damaged”.',
    );
  }

  private bytes(file: string): Buffer {
    return onDisk('The match could not be read', () => readIfPresent(file)) ?? Buffer.alloc(0);
  }

  private parse(file: string): MatchReading {
    return parseMatch(this.bytes(file).toString());
  }

  private locate(id: string, evenDeleted = false): string {
    const shelf = this.shelfOf(id);
    if (!shelf || (shelf === 'deleted' && !evenDeleted)) throw new Refusal('no-match', 'That match no longer exists.');
    return this.path(shelf, id);
  }

  private folder(shelf: Shelf): string {
    return shelf === 'deleted' ? path.join(this.data.root, shelf) : path.join(this.data.saves, 'matches', shelf);
  }

  private path(shelf: Shelf, id: string): string {
    return path.join(this.folder(shelf), `${id}.jsonl`);
  }

  private spare(id: string): string {
    return path.join(this.data.spares, 'matches', `${id}.jsonl`);
  }
}
