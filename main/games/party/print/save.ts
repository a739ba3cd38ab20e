import { safeFileName } from '../../../../engine/core/file-name.ts';
import type { Desktop } from '../../../desktop.ts';
import { writeChosen } from '../../../storage/disk.ts';
import { charactersPage, type PrintedCharacter } from './characters.ts';
import { encounterPage, type PrintedEncounter } from './encounter.ts';
import { eveningPage, type PrintedEvening } from './evening.ts';

async function savePdf(desktop: Desktop, fileName: string, page: string): Promise<string | null> {
  const kind = { name: 'PDF documents', extensions: ['pdf'] };
  const file = await desktop.chooseSavePath({ title: 'Save as PDF', kind, fileName });
  return file && writeChosen(file, await desktop.printPdf(page));
}

export function saveCharactersPdf(desktop: Desktop, characters: PrintedCharacter[]): Promise<string | null> {
  const [{ name, race, class: kind, level }] = characters;
  const ending = characters.length > 1 ? '_and_party' : `_the_${race}_${kind}_lvl${level}`;
  return savePdf(desktop, safeFileName(name, `${ending}.pdf`), charactersPage(characters));
}

export function saveEncounterPdf(desktop: Desktop, encounter: PrintedEncounter): Promise<string | null> {
  return savePdf(desktop, safeFileName(encounter.name, '.pdf'), encounterPage(encounter));
}

export function saveEveningPdf(desktop: Desktop, evening: PrintedEvening): Promise<string | null> {
  return savePdf(desktop, safeFileName(`${evening.campaign} - ${evening.name}`, '.pdf'), eveningPage(evening));
}
