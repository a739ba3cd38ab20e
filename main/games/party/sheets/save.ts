import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../../../../engine/core/result.ts';
import type { Character } from '../../../../engine/party/character.ts';
import { distinctSheetFileNames } from '../../../../engine/party/sheet/file-name.ts';
import { formatSheet } from '../../../../engine/party/sheet/format.ts';
import type { Desktop, FileKind } from '../../../desktop.ts';
import { onDisk, writeChosen } from '../../../storage/disk.ts';

export const SHEET_FILES: FileKind = { name: 'Sheets', extensions: ['txt'] };

export async function saveSheet(desktop: Desktop, fileName: string, sheet: string): Promise<string | null> {
  const file = await desktop.chooseSavePath({ title: 'Save sheet', kind: SHEET_FILES, fileName });
  return file && writeChosen(file, sheet);
}

/** The names to write under, after asking about any that are taken. None if the player cancels. */
async function agreeOnNames(desktop: Desktop, folder: string, party: Character[]): Promise<string[]> {
  const present = onDisk('The party was not saved', () => fs.readdirSync(folder));
  const names = distinctSheetFileNames(party);
  const taken = names.filter((name) => fs.existsSync(path.join(folder, name)));
  if (taken.length === 0) return names;
  const answer = await desktop.ask({
    message: `That folder already has ${taken.length === 1 ? 'a sheet of this name' : 'sheets of these names'}.`,
    detail: taken.join('\n'),
    answers: ['Replace', 'Keep both', 'Cancel'],
  });
  return [names, distinctSheetFileNames(party, present)][answer] ?? [];
}

export async function saveParty(desktop: Desktop, party: Character[]): Promise<string[]> {
  const folder = await desktop.chooseFolder('Save party');
  const names = folder ? await agreeOnNames(desktop, folder, party) : [];
  return names.map((name, index) => {
    try {
      return writeChosen(path.join(folder ?? '', name), formatSheet(party[index]));
    } catch (error) {
      if (!(error instanceof Refusal) || index === 0) throw error;
      throw new Refusal(
        error.problem.code,
        `${error.message} Only these were saved: ${names.slice(0, index).join(', ')}`,
      );
    }
  });
}
