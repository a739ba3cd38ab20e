// Matches leave and arrive as files.
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { safeFileName } from '../../engine/core/file-name.ts';
import { Refusal } from '../../engine/core/result.ts';
import { titleOf } from '../../engine/core/seats.ts';
import { gameOf, nameInFiles } from '../../engine/games.ts';
import type { Arrival } from '../../preload/calls/files.ts';
import type { Context } from '../context.ts';
import type { FileKind } from '../desktop.ts';
import type { Incoming } from '../files/incoming.ts';
import { receiveEach, type Reader } from '../files/intake.ts';
import { isLabelled } from '../files/label.ts';
import { LABEL_LINE, MATCH_FILE } from '../files/match-file.ts';
import type { Matches } from '../matches/matches.ts';
import { refuseIfConcealed } from '../matches/present.ts';
import { draftBeside, onDisk, writeChosen } from '../storage/disk.ts';
import { formatMatch } from '../storage/match-lines.ts';
import { isWithinLimits } from '../storage/sealed-json.ts';

export const MATCH_FILES: FileKind = { name: 'Dicehall matches', extensions: [MATCH_FILE] };

export interface TransferNeeds extends Pick<Context, 'analyst' | 'data' | 'desktop' | 'newSeed' | 'stopping'> {
  matches: Matches;
}

export async function exportMatch({ desktop, matches }: TransferNeeds, id: string): Promise<string | null> {
  const record = matches.files.read(id);
  refuseIfConcealed(record);
  const { lines } = formatMatch(record);
  if (!lines.every(isWithinLimits))
    throw new Refusal('too-large', 'This match is set up with too much data for a match file. A backup can hold it.');
  const { seats } = gameOf(record.header.game).summary(record.steps[0].state);
  const fileName = safeFileName(titleOf(seats), ` (${nameInFiles(record.header.game)}).${MATCH_FILE}`);
  const file = await desktop.chooseSavePath({ title: 'Save match', kind: MATCH_FILES, fileName });
  return file && writeChosen(file, await promisify(zlib.gzip)(Buffer.concat([Buffer.from(LABEL_LINE), ...lines])));
}

async function receiveMatch(
  { analyst, data, matches, newSeed, stopping }: TransferNeeds,
  file: Incoming,
): Promise<Arrival[]> {
  const draft = draftBeside(path.join(data.cache, 'match'));
  onDisk('The match could not be opened', () => fs.mkdirSync(data.cache, { recursive: true }));
  try {
    const source = file.path ?? file.read(() => undefined);
    const { id, state } = await analyst.run('live', 'readMatchFile', { source, draft, seed: newSeed() });
    if (stopping.aborted) return [];
    if (!matches.files.stateOf(id)) matches.files.store(id, fs.readFileSync(draft), state);
    return [{ kind: 'match', id }];
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

export function matchReader(needs: TransferNeeds): Reader {
  return {
    recognises: ({ bytes }) => isLabelled(bytes, MATCH_FILE),
    receive: (files) => receiveEach(files, (file) => receiveMatch(needs, file)),
  };
}
