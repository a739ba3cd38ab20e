import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { heroFigure } from '../../../../cast/heroes.ts';
import { lookFromName } from '../../../../cast/look.ts';
import { figureMarkup } from '../../../../cast/markup.ts';
import { scratchFolder, startTestApp } from '../../../testing.ts';

const CHOSEN = { face: 1, hair: 2, skin: 3, hairColour: 4, clothes: 5 };

it('gives a look from the name, which a new name does not change', async () => {
  const app = startTestApp();
  const [{ id, character, look }] = (await app.call('roster.createStarters', null)).entries;
  expect(look).toEqual(lookFromName(character.name));
  expect(lookFromName('Wren')).not.toEqual(look);
  expect((await app.call('roster.rename', { id, revision: 0, name: 'Wren' })).entries[0].look).toEqual(look);
});

it('keeps a chosen look beside the character, and gives it to a copy and to the PDF', async () => {
  const app = startTestApp();
  const [{ id, character }] = (await app.call('roster.createStarters', null)).entries;
  await app.call('roster.setLook', { id, look: CHOSEN });
  app.restart();
  const { entries } = await app.call('roster.duplicate', { id, revision: 0 });
  expect([entries[0].character, entries[0].look, entries[4].look]).toEqual([character, CHOSEN, CHOSEN]);

  const file = path.join(scratchFolder(), 'hero.pdf');
  app.desktop.chooseSavePath.mockResolvedValue(file);
  await app.call('roster.savePdf', { ids: [id] });
  expect(readFileSync(file, 'utf8')).toContain(figureMarkup(heroFigure({ ...character, look: CHOSEN })));
});
