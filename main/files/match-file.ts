// A match file is the match's own lines under one more, which names the kind of file.
// Format 2 is gzipped. Format 1 is plain, and its first line holds the SHA-256 of the rest.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { z } from 'zod';
import { faultOf, looksTheSame } from '../../engine/core/audit.ts';
import { seededDice } from '../../engine/core/dice.ts';
import { rulesOf, type Rules } from '../../engine/core/game.ts';
import { openingStep } from '../../engine/core/match.ts';
import { Refusal } from '../../engine/core/result.ts';
import { formatNumber } from '../../engine/core/words.ts';
import { gameOf } from '../../engine/games.ts';
import { ChunkReader, gunzipped, LineTooLong } from './chunk-reader.ts';
import { heldInMemory, onFile } from './incoming.ts';
import { isGzip, isLabelled } from './label.ts';
import { explained } from '../storage/disk.ts';
import { stateAt } from '../storage/match-files.ts';
import { newMatchId } from '../storage/match-id.ts';
import { headerLine, MatchReader, StepWriter } from '../storage/match-lines.ts';
import type { MatchState } from '../storage/match-paths.ts';
import type { MatchHeader, SavedStep } from '../storage/match-record.ts';
import { fit, isWithinLimits, MOST_JSON_BYTES, unseal } from '../storage/sealed-json.ts';

export const MATCH_FILE = 'dicehall-match';
const FORMAT = 2;
export const LABEL_LINE = `${JSON.stringify({ kind: MATCH_FILE, format: FORMAT })}\n`;

const labelSchema = z.object({ kind: z.literal(MATCH_FILE), format: z.int().min(1), sha256: z.string().optional() });

const newer = (): Refusal => new Refusal('newer', 'A newer Dicehall saved that match. Update Dicehall to open it.');
const damaged = (): Refusal => new Refusal('damaged', 'That match file is damaged or cut short. Ask for a new copy.');

/** Mail and version control may have changed the line ends, or added blank lines. */
async function nextLine(source: ChunkReader): Promise<Buffer | null> {
  for (let blanks = 0; blanks < 100; blanks++) {
    const line = await source.line(MOST_JSON_BYTES);
    if (line && !isWithinLimits(line)) throw damaged();
    const bare = line?.at(-1) === 0x0d ? line.subarray(0, -1) : line;
    if (bare?.length !== 0) return bare;
  }
  throw damaged();
}

function faultIn(header: MatchHeader, rules: Rules, before: SavedStep | undefined, step: SavedStep): string | null {
  const game = gameOf(header.game);
  if (step.earlierRules) return null;
  if (before) return faultOf(game, rules, before, step);
  // Only a match that was played from its beginning opens as its seed says.
  if (header.origin !== 'played') return null;
  return looksTheSame(game, openingStep(rules, header.options, header.seed), step)
    ? null
    : 'is not how such a match begins';
}

async function copyMatch(source: ChunkReader, write: (line: string) => void, seed: number): Promise<ReadMatch> {
  const label = fit(labelSchema, unseal((await nextLine(source)) ?? Buffer.alloc(0)).json);
  if (!label) throw damaged();
  if (label.format > FORMAT) throw newer();
  const first = (await nextLine(source)) ?? Buffer.alloc(0);
  const reader = MatchReader.open(first);
  if (typeof reader === 'string') throw reader === 'damaged' ? damaged() : newer();

  const header: MatchHeader = { ...reader.header, origin: 'imported', personIds: undefined };
  const rules = await rulesOf(gameOf(header.game));
  const writer = new StepWriter(header);
  const wholeHash = createHash('sha256').update(first).update('\n');
  const stepsHash = createHash('sha256');
  let opening: SavedStep | undefined;
  let last: SavedStep | undefined;
  let fault: string | undefined;
  write(headerLine(header));
  for (let line; (line = await nextLine(source));) {
    for (const hash of [wholeHash, stepsHash]) hash.update(line).update('\n');
    const step = reader.next(line);
    if (step === 'coached' && last && !last.coached) {
      last.coached = true;
      continue;
    }
    if (step === 'newer') throw newer();
    if (typeof step !== 'object' || step.revision !== (last ? last.revision + 1 : 0)) throw damaged();
    const found: string | null = fault ? null : faultIn(reader.header, rules, last, step);
    if (found) fault = `That match cannot have been played: step ${formatNumber(step.revision)} ${found}.`;
    // In format 1 it may be mere damage, which only the checksum at the end can tell.
    if (fault && label.format > 1) break;
    if (last) write(writer.line(last));
    [opening, last] = [opening ?? step, step];
  }
  if (label.format === 1 && label.sha256 !== wholeHash.digest('hex')) throw damaged();
  if (fault) throw new Refusal('impossible', fault);
  if (!opening || !last) throw damaged();
  // Fresh dice, or playing on in a copy would foretell the original's rolls.
  write(writer.line({ ...last, dice: seededDice(seed).state() }));
  // The same file always gets the same id, so opening it twice does not list it twice.
  const id = newMatchId(opening.at, header.game, 'imported', stepsHash.digest('hex'));
  return { id, state: stateAt({ header, last }) };
}

export interface ReadMatch {
  id: string;
  state: MatchState;
}

/** Checks a match file a step at a time, and writes it to `draft` in the present format. `source` is a path or bytes. */
export async function readMatchFile(input: {
  source: string | Uint8Array;
  draft: string;
  seed: number;
}): Promise<ReadMatch> {
  const file = typeof input.source === 'string' ? onFile(input.source) : heldInMemory('', input.source);
  const head = file.head(1024);
  if (!isLabelled(head, MATCH_FILE)) throw new Refusal('not-a-match', 'That file is not a Dicehall match.');
  const source = new ChunkReader(isGzip(head) ? gunzipped(file.stream()) : file.stream());
  let handle: number | undefined;
  try {
    const draft = (handle = fs.openSync(input.draft, 'w'));
    return await copyMatch(source, (line) => fs.writeFileSync(draft, line), input.seed);
  } catch (error) {
    const isUnreadable = error instanceof LineTooLong || (error as { code?: string }).code?.startsWith('Z_');
    throw isUnreadable ? damaged() : explained('The match could not be opened', error);
  } finally {
    source.close();
    if (handle !== undefined) fs.closeSync(handle);
  }
}
