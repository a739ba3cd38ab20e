// A match file is the saved match under one more line, which names the kind of file and holds a checksum.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { seededDice } from '../../engine/core/dice.ts';
import { safeFileName } from '../../engine/core/file-name.ts';
import { outcomeAt } from '../../engine/core/match.ts';
import { Refusal } from '../../engine/core/result.ts';
import { titleOf } from '../../engine/core/seats.ts';
import { gameOf } from '../../engine/games.ts';
import type { Context } from '../context.ts';
import type { FileKind } from '../desktop.ts';
import { framesOf } from '../matches/present.ts';
import { parseJson, readChosen, writeChosen } from '../storage/disk.ts';
import type { MatchFiles } from '../storage/match-files.ts';
import { newMatchId } from '../storage/match-id.ts';
import { parseMatch, toLines, type MatchRecord } from '../storage/match-record.ts';

const KIND = 'dicehall-match';
const FORMAT = 1;
const MAX_BYTES = 32 * 2 ** 20;
const kind: FileKind = { name: 'Dicehall matches', extensions: [KIND] };
const labelSchema = z.object({ kind: z.literal(KIND), format: z.int().min(1), sha256: z.string().optional() });

const checksum = (text: string): string => createHash('sha256').update(text).digest('hex');

function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new Refusal('too-large', 'A match file can be 32 MB at most, and this one is larger.');
}

function formatMatchFile({ header, steps }: MatchRecord): string {
  const body = toLines([header, ...steps]);
  return `${JSON.stringify({ kind: KIND, format: FORMAT, sha256: checksum(body) })}\n${body}`;
}

function parseMatchFile(received: string): MatchRecord {
  const newer = new Refusal('newer', 'A newer Dicehall saved that match. Update Dicehall to open it.');
  const damaged = new Refusal('damaged', 'That match file is damaged or cut short. Ask for a new copy.');
  // Mail and version control may change the line ends on the way.
  const text = `${received.replaceAll('\r\n', '\n').trim()}\n`;
  const bodyStart = text.indexOf('\n') + 1;
  const label = labelSchema.safeParse(parseJson(text.slice(0, bodyStart))).data;
  if (!label) throw text.includes(KIND) ? damaged : new Refusal('not-a-match', 'That file is not a Dicehall match.');
  if (label.format > FORMAT) throw newer;
  const body = text.slice(bodyStart);
  const reading = parseMatch(body);
  if (reading.found === 'newer') throw newer;
  if (reading.found !== 'good' || reading.rest !== 'none' || label.sha256 !== checksum(body)) throw damaged;
  try {
    framesOf(reading.record);
  } catch {
    throw damaged;
  }
  return reading.record;
}

export async function exportMatch({ desktop }: Context, record: MatchRecord): Promise<string | null> {
  const text = formatMatchFile(record);
  checkSize(Buffer.byteLength(text));
  const { seats } = gameOf(record.header.game).summary(record.steps[0].state);
  const fileName = safeFileName(titleOf(seats), ` (${record.header.game}).${KIND}`);
  const file = await desktop.chooseSavePath({ title: 'Save match', kind, fileName });
  return file && writeChosen(file, text);
}

export async function importMatch(context: Context, files: MatchFiles): Promise<{ id: string } | null> {
  const [file] = await context.desktop.chooseFiles({ title: 'Open a match', kind, many: false });
  return file ? receiveMatch(context, files, readChosen(file, checkSize).toString()) : null;
}

export function receiveMatch({ newSeed }: Context, files: MatchFiles, text: string): { id: string } {
  checkSize(Buffer.byteLength(text));
  const { header, steps } = parseMatchFile(text);
  // The same file always gets the same id, so opening it twice does not list it twice.
  const id = newMatchId(steps[0].at, header.game, 'imported', checksum(toLines(steps)));
  const last = steps[steps.length - 1];
  const shelf = outcomeAt(gameOf(header.game), last) ? 'finished' : 'unfinished';
  const found = files.shelfOf(id);
  if (found === 'deleted') files.shelve(id, shelf);
  // Fresh dice, or playing on in a copy would foretell the original's rolls.
  const record = {
    header: { ...header, origin: 'imported' as const },
    steps: steps.with(-1, { ...last, dice: seededDice(newSeed()).state() }),
  };
  if (!found) files.create(id, record, shelf);
  return { id };
}
