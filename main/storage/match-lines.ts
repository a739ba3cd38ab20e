// A match on disk is lines of sealed JSON: a header, and then a step for each revision or a mark of coaching.
// Most steps hold only how their state differs from the one before.
import { applyDelta, createDelta, getDeltaTargetSize } from 'fossil-delta';
import { z } from 'zod';
import { rulesVersion, type Migration } from '../../engine/core/game.ts';
import { outcomeAt } from '../../engine/core/match.ts';
import { GAME_IDS, gameOf } from '../../engine/games.ts';
import { headerSchema, MATCH_FORMAT, migrateStep, stepSchema } from './match-record.ts';
import type { MatchHeader, MatchRecord, SavedStep } from './match-record.ts';
import { fit, isWithinLimits, seal, unseal } from './sealed-json.ts';

/** A whole state is stored this often, and at the end, so that the last one is quick to find. */
const WHOLE_EVERY = 32;
const LEAST_FOR_DELTA = 600;
const MOST_STATE_BYTES = 2 ** 21;
const NEWLINE = 0x0a;

export const COACHED_LINE = `${seal({ coached: true })}\n`;

/** The lines that are whole, and whether a piece of one follows them. */
export function splitLines(bytes: Buffer): { lines: Buffer[]; isTorn: boolean } {
  const lines: Buffer[] = [];
  let start = 0;
  for (let end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1) lines.push(bytes.subarray(start, end));
  return { lines, isTorn: start < bytes.length };
}

export function headerLine(header: MatchHeader): string {
  return `${seal(header)}\n`;
}

export class StepWriter {
  /** `previous` is the last state as the file holds it. */
  constructor(
    private readonly header: MatchHeader,
    private previous?: Buffer,
  ) {}

  line(step: SavedStep): string {
    const { state, ...rest } = step;
    const before = this.previous;
    const now = Buffer.from(JSON.stringify(state));
    this.previous = now;
    const suitsDelta = now.length >= LEAST_FOR_DELTA && now.length <= MOST_STATE_BYTES;
    if (!before || !suitsDelta || step.revision % WHOLE_EVERY === 0 || outcomeAt(gameOf(this.header.game), step))
      return `${seal(step)}\n`;
    return `${seal({ ...rest, delta: Buffer.from(createDelta<Uint8Array>(before, now)).toString('latin1') })}\n`;
  }
}

/** `writer` is for the steps that follow. */
export function formatMatch({ header, steps }: MatchRecord): { lines: Buffer[]; writer: StepWriter } {
  const writer = new StepWriter(header);
  return {
    lines: [headerLine(header), ...steps.map((step) => writer.line(step))].map((line) => Buffer.from(line)),
    writer,
  };
}

const versionsSchema = z.object({ format: z.int().min(1), game: z.string().catch(''), rules: z.int().catch(0) });

type Stored = SavedStep & { delta?: string };

/** Reads a match line by line, and brings each part up to the present rules. */
export class MatchReader {
  /** As it would be written today. */
  readonly header: MatchHeader;
  /** Whether new steps may follow its lines. */
  readonly isCurrent: boolean;
  /** The last state as the file holds it. */
  private previous?: Buffer | (() => Buffer);
  private readonly isSealed: boolean;
  private readonly migrations: Migration[];

  /** `doubtful` is what a garbled header can look like too. */
  static open(line: Buffer): MatchReader | 'newer' | 'doubtful' | 'damaged' {
    const { json, seal } = unseal(line);
    const versions = fit(versionsSchema, json);
    if (!versions) return 'damaged';
    if (versions.format > MATCH_FORMAT) return seal === 'intact' ? 'newer' : 'doubtful';
    if (seal !== (versions.format === 1 ? 'none' : 'intact')) return 'damaged';
    const game = GAME_IDS.find((id) => id === versions.game);
    // Format 1 was never written with any other game or rules.
    if (versions.format === 1 && (!game || versions.rules !== 1)) return 'damaged';
    if (!game || versions.rules > rulesVersion(gameOf(game))) return 'newer';
    try {
      return new MatchReader(headerSchema.parse(json));
    } catch {
      return seal === 'intact' ? 'newer' : 'damaged';
    }
  }

  private constructor(stored: MatchHeader) {
    const game = gameOf(stored.game);
    this.migrations = (game.migrations ?? []).slice(stored.rules - 1);
    const options = this.migrations.reduce((older, { options }) => (options ? options(older) : older), stored.options);
    if (!z.validate(game.schemas.options, options)) throw new Error('The options are damaged');
    this.header = { ...stored, format: MATCH_FORMAT, rules: rulesVersion(game), options };
    this.isSealed = stored.format > 1;
    this.isCurrent = stored.format === MATCH_FORMAT && this.migrations.length === 0;
  }

  /** For the steps that follow those read. */
  writer(): StepWriter {
    return new StepWriter(this.header, this.previousState());
  }

  /** Undefined for a damaged line. One with a good checksum that does not fit holds something that a later Dicehall added. */
  next(line: Buffer): SavedStep | 'coached' | 'newer' | undefined {
    const stored = this.unpack(line);
    if (typeof stored !== 'object') return stored;
    return this.check(stored) ?? (this.isSealed ? 'newer' : undefined);
  }

  /** The last step of these lines, reading no more of them than it needs. */
  last(lines: Buffer[]): SavedStep | undefined {
    const start = lines.findLastIndex((line) => !line.includes('"delta":"') && line.length >= COACHED_LINE.length);
    let last: Stored | undefined;
    for (const line of start < 0 ? [] : lines.slice(start)) {
      const stored = this.unpack(line);
      if (!stored) return undefined;
      last = stored === 'coached' ? last && { ...last, coached: true } : stored;
    }
    return last && this.check(last);
  }

  private previousState(): Buffer | undefined {
    return typeof this.previous === 'function' ? this.previous() : this.previous;
  }

  private unpack(line: Buffer): Stored | 'coached' | undefined {
    const { json, seal } = unseal(line);
    if (seal !== (this.isSealed ? 'intact' : 'none')) return undefined;
    const stored = json as Stored;
    if (stored.revision === undefined) return stored.coached ? 'coached' : undefined;
    if (stored.delta === undefined) {
      // Not from `stored`, which a migration is free to change.
      this.previous = () => Buffer.from(JSON.stringify((unseal(line).json as Stored).state));
      return stored;
    }
    try {
      const delta = Buffer.from(stored.delta, 'latin1');
      if (getDeltaTargetSize(delta) > MOST_STATE_BYTES) return undefined;
      const state = Buffer.from(
        applyDelta<Uint8Array>(this.previousState() ?? Buffer.alloc(0), delta, { verifyChecksum: false }),
      );
      this.previous = state;
      return isWithinLimits(state) ? { ...stored, state: JSON.parse(state.toString()) } : undefined;
    } catch {
      return undefined;
    }
  }

  private check(stored: Stored): SavedStep | undefined {
    try {
      return fit(stepSchema(this.header.game), this.migrations.reduce(migrateStep, stored));
    } catch {
      return undefined;
    }
  }
}

export type MatchReading =
  | { found: 'newer' | 'doubtful' | 'damaged' }
  /** `rest` is what follows the good steps: nothing, a write that was cut off, or damage. */
  | { found: 'good'; reader: MatchReader; steps: SavedStep[]; rest: 'none' | 'torn' | 'damaged' };

export function readMatch(bytes: Buffer): MatchReading {
  const { lines, isTorn } = splitLines(bytes);
  const reader = lines.length > 0 ? MatchReader.open(lines[0]) : 'damaged';
  if (typeof reader === 'string') return { found: reader };
  const steps: SavedStep[] = [];
  const ending = (rest: 'none' | 'torn' | 'damaged'): MatchReading =>
    steps.length === 0 ? { found: 'damaged' } : { found: 'good', reader, steps, rest };
  for (const line of lines.slice(1)) {
    const step = reader.next(line);
    const latest = steps.at(-1);
    if (step === 'newer') return { found: 'newer' };
    if (step === 'coached' && latest) latest.coached = true;
    else if (typeof step === 'object' && step.revision === steps.length) steps.push(step);
    else return ending('damaged');
  }
  return ending(isTorn ? 'torn' : 'none');
}
