import { safeFileName } from '../../../../engine/core/file-name.ts';
import type { Character } from '../../../../engine/party/character.ts';
import type { Desktop } from '../../../desktop.ts';
import { writeChosen } from '../../../storage/disk.ts';
import { charactersPage } from './characters.ts';

export async function savePdf(desktop: Desktop, characters: Character[]): Promise<string | null> {
  const [{ name, race, class: kind, level }] = characters;
  const ending = characters.length > 1 ? '_and_party' : `_the_${race}_${kind}_lvl${level}`;
  const file = await desktop.chooseSavePath({
    title: 'Save as PDF',
    kind: { name: 'PDF documents', extensions: ['pdf'] },
    fileName: safeFileName(name, `${ending}.pdf`),
  });
  return file && writeChosen(file, await desktop.printPdf(charactersPage(characters)));
}
