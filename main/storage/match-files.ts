import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { outcomeAt } from '../../engine/core/match.ts';
import type { ProblemCode } from '../../engine/core/problem-codes.ts';
import { Refusal } from '../../engine/core/result.ts';
import { gameOf } from '../../engine/games.ts';
import type { DataFolder } from './data-folder.ts';
import { appendWhole, makeFolder, onDisk, rename, writeOwn } from './disk.ts';
import { idMatches } from './match-id.ts';
import { COACHED_LINE, formatMatch, MatchReader, readMatch, splitLines } from './match-lines.ts';
import type { MatchReading, StepWriter } from './match-lines.ts';
import { bytesOf, isPacked, MatchPaths, unpacked, type MatchState } from './match-paths.ts';
import type { MatchEnds, MatchRecord, SavedStep } from './match-record.ts';

const NOT_SAVED = 'The match could not be saved';
const KEPT = 'kept in the data folder, under “damaged”.';

interface Copy {
  file: string;
  bytes: Buffer;
  reading: MatchReading;
}

const stepsIn = ({ reading }: Copy): number => (reading.found === 'good' ? reading.steps.length : 0);
const isWhole = ({ reading }: Copy): boolean => reading.found === 'good' && reading.rest === 'none';

export function stateAt({ header, last }: MatchEnds): MatchState {
  return outcomeAt(gameOf(header.game), last) ? 'finished' : 'unfinished';
}

export function endsOf({ header, steps }: MatchRecord): MatchEnds {
  return { header, last: steps[steps.length - 1] };
}

/** One file for each match, and a spare copy of it. It is appended to during play, and packed at the end. */
export class MatchFiles {
  readonly paths: MatchPaths;
  /** The match whose file is known to be whole and in the present format, so that steps may be added to it. */
  private open?: { id: string; writer: StepWriter };

  constructor(private readonly data: DataFolder) {
    this.paths = new MatchPaths(data);
  }

  /** In no order. */
  ids(state: MatchState): string[] {
    return this.paths.ids(state);
  }

  stateOf(id: string): MatchState | undefined {
    return (['finished', 'unfinished'] as const).find((state) => this.paths.found(id, state).length > 0);
  }

  writtenAt(id: string): number {
    return this.stats(id)?.mtimeMs ?? 0;
  }

  /** In bytes; 0 if the match is gone. */
  size(id: string): number {
    return this.stats(id)?.size ?? 0;
  }

  create(id: string, record: MatchRecord): void {
    const { lines, writer } = formatMatch(record);
    const state = stateAt(endsOf(record));
    this.store(id, Buffer.concat(lines), state);
    if (state === 'unfinished') this.open = { id, writer };
  }

  /** Replaces every copy of a match with these lines, which must be in the present format. */
  store(id: string, lines: Buffer, state: MatchState): void {
    if (this.open?.id === id) this.open = undefined;
    const file = this.paths.home(id, state);
    const bytes = isPacked(file) ? zlib.gzipSync(lines) : lines;
    onDisk(NOT_SAVED, () => writeOwn(file, bytes));
    const spare = this.paths.spareOf(file);
    const hasSpare = this.data.attempt(() => writeOwn(spare, bytes));
    const others = [...this.paths.saved(id), ...(hasSpare ? this.paths.found(id, 'spares') : [])];
    for (const other of others) if (other !== file && other !== spare) this.data.attempt(() => fs.rmSync(other));
  }

  append(id: string, steps: SavedStep[]): void {
    this.appendLines(id, (writer) => steps.map((step) => writer.line(step)).join(''));
  }

  markCoached(id: string): void {
    this.appendLines(id, () => COACHED_LINE);
  }

  /** Packs a match that has ended, if that is still to be done. */
  finish(id: string): void {
    const file = this.paths.home(id, 'unfinished');
    if (!fs.existsSync(file)) return;
    const lines = bytesOf(file);
    // Packing replaces the spare, so a file that differs from it must be checked first.
    if (this.open?.id === id && lines.equals(bytesOf(this.paths.spareOf(file)))) this.store(id, lines, 'finished');
    else this.read(id);
  }

  /** Moves it to the folder of deleted things. */
  discard(id: string): void {
    const [file, ...others] = this.paths.saved(id);
    if (this.open?.id === id) this.open = undefined;
    onDisk('The match was not deleted', () => {
      this.purge(id);
      rename(file, path.join(this.data.deleted, path.basename(file)));
    });
    for (const other of [...others, ...this.paths.found(id, 'spares')]) this.data.attempt(() => fs.rmSync(other));
  }

  bringBack(id: string): MatchRecord {
    const [file] = this.paths.found(id, 'deleted');
    if (this.stateOf(id)) throw new Refusal('present', 'That match is already in History.');
    if (!file) throw new Refusal('no-match', 'The file of that match is gone.');
    const home = this.paths.home(id, isPacked(file) ? 'finished' : 'unfinished');
    onDisk(NOT_SAVED, () => {
      makeFolder(path.dirname(home));
      rename(file, home);
    });
    return this.read(id);
  }

  purge(id: string): void {
    for (const file of this.paths.found(id, 'deleted')) fs.rmSync(file);
  }

  /** Brings back each match of which only the spare is left. Gives the ids of all matches. */
  recoverMissing(): string[] {
    const saved = [...this.ids('finished'), ...this.ids('unfinished')];
    const known = new Set([...saved, ...this.paths.ids('deleted')]);
    const missing = this.paths.ids('spares').filter((id) => !known.has(id));
    return [...saved, ...missing.filter((id) => this.tryToRead(id))];
  }

  /** Whether it could be read. If not, the player has been told why. */
  tryToRead(id: string): boolean {
    try {
      this.read(id);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  /** The whole match. Its files are mended from the best copy, and brought up to the present format. */
  read(id: string): MatchRecord {
    const saved = this.paths.saved(id);
    const spares = this.paths.found(id, 'spares');
    if (saved.length === 0 && (spares.length === 0 || this.paths.found(id, 'deleted').length > 0))
      throw new Refusal('no-match', 'That match no longer exists.');
    const copies = this.readCopies(id, [...saved, ...spares]);
    const best = this.bestOf(id, copies);
    const { reader, steps } = best.reading as Extract<MatchReading, { found: 'good' }>;
    const record = { header: reader.header, steps };
    const state = stateAt(endsOf(record));

    const isInPlace = saved.length === 1 && saved[0] === this.paths.home(id, state) && spares.length === 1;
    if (isInPlace && reader.isCurrent && isWhole(best) && copies.length === 1) {
      if (state === 'unfinished') this.open = { id, writer: reader.writer() };
      return record;
    }
    if (this.open?.id === id) this.open = undefined;
    if (saved.length === 0) this.data.alerts.raise('The file of a match was missing, so its last good copy is in use.');
    else if (best !== copies[0] || !isWhole(best)) this.keepWreck(copies[0], best);
    // If this fails the match can still be looked at, but no step is added to it.
    this.data.attempt(() => this.create(id, record));
    return record;
  }

  /** The header and the last step, without parsing what lies between. */
  readEnds(id: string): MatchEnds {
    const [file] = this.paths.saved(id);
    const bytes = file ? bytesOf(file) : undefined;
    if (bytes && bytes.length >= (fs.statSync(this.paths.spareOf(file), { throwIfNoEntry: false })?.size ?? 0)) {
      const { lines, isTorn } = splitLines(unpacked(file, bytes));
      const reader = isTorn || lines.length === 0 ? 'damaged' : MatchReader.open(lines[0]);
      const last =
        typeof reader === 'object' && idMatches(id, { game: reader.header.game }) && reader.last(lines.slice(1));
      if (last) return { header: reader.header, last };
    }
    return endsOf(this.read(id));
  }

  private appendLines(id: string, lines: (writer: StepWriter) => string): void {
    if (this.open?.id !== id) {
      const record = this.read(id);
      // Only to give the reason why it could not be rewritten.
      if (this.open?.id !== id) this.create(id, record);
    }
    const { open } = this;
    if (open?.id !== id) throw new Refusal('over', 'The match is over.');
    // After a failed write the writer would be ahead of the file.
    this.open = undefined;
    const file = this.paths.home(id, 'unfinished');
    const text = lines(open.writer);
    onDisk(NOT_SAVED, () => appendWhole(file, text, true));
    this.open = open;
    this.data.attempt(() => appendWhole(this.paths.spareOf(file), text, false));
  }

  /** Copies with the same bytes count as one. */
  private readCopies(id: string, files: string[]): Copy[] {
    const copies: Copy[] = [];
    for (const file of files) {
      const bytes = bytesOf(file);
      if (copies.some((copy) => copy.bytes.equals(bytes))) continue;
      const reading = readMatch(unpacked(file, bytes));
      const isMisnamed = reading.found === 'good' && !idMatches(id, { game: reading.reader.header.game });
      copies.push({ file, bytes, reading: isMisnamed ? { found: 'damaged' } : reading });
    }
    return copies;
  }

  private bestOf(id: string, copies: Copy[]): Copy {
    // A garbled digit reads as a later format, but leaves the file as long as its spare.
    const isNewer = ({ reading, bytes }: Copy): boolean =>
      reading.found === 'newer' ||
      (reading.found === 'doubtful' && !copies.some((other) => isWhole(other) && other.bytes.length === bytes.length));
    if (copies.some(isNewer))
      this.refuse('newer', 'A match was saved by a newer Dicehall. It is untouched; update Dicehall to open it.');
    const best = copies.reduce((a, b) => (stepsIn(b) > stepsIn(a) ? b : a));
    if (stepsIn(best) > 0) return best;
    onDisk('A damaged match could not be moved aside', () => {
      for (const file of this.paths.found(id, 'finished', 'unfinished', 'spares')) this.data.moveAside(file);
    });
    return this.refuse('damaged', `A match was damaged beyond repair. Its file is ${KEPT}`);
  }

  private keepWreck(wreck: Copy, best: Copy): void {
    onDisk('A damaged match could not be mended', () =>
      writeOwn(this.data.uniquePath('damaged', path.basename(wreck.file)), wreck.bytes),
    );
    // A torn record is an action that was never shown, so nothing was lost.
    if (wreck === best && best.reading.found === 'good' && best.reading.rest === 'torn') return;
    this.data.alerts.raise(`A match was damaged, so its last good copy is in use. The damaged file is ${KEPT}`);
  }

  private refuse(code: ProblemCode, message: string): never {
    this.data.alerts.raise(message);
    throw new Refusal(code, message);
  }

  private stats(id: string): fs.Stats | undefined {
    const [file] = this.paths.saved(id);
    return file ? fs.statSync(file) : undefined;
  }
}
