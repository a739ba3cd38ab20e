import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { hero } from '../../../../engine/party/testing.ts';
import { scratchFolder, startTestApp } from '../../../testing.ts';
import { charactersPage } from './characters.ts';

it('prints the chosen characters to the chosen file, and nothing on Cancel', async () => {
  const app = startTestApp();
  const { party: ids } = await app.call('roster.createStarters', null);
  expect(await app.call('roster.savePdf', { ids })).toBeNull();
  expect(app.desktop.printPdf).not.toHaveBeenCalled();

  const file = path.join(scratchFolder(), 'party.pdf');
  app.desktop.chooseSavePath.mockResolvedValue(file);
  expect(await app.call('roster.savePdf', { ids })).toBe('party.pdf');
  expect(readFileSync(file, 'utf8').match(/(?<=<h1[^>]*>)\w+/g)).toEqual(['Brunna', 'Ilvane', 'Tobin', 'Maren']);
});

it("keeps players' text as text, and says what a huge inventory leaves out", () => {
  const inventory = Array.from({ length: 1000 }, (_, index) => ({ item: `<img ${index}>`, count: 1 }));
  const page = charactersPage([hero({ name: '<img src=x>', inventory, notes: [{ label: '<img>', text: '<img>' }] })]);
  expect(page).not.toContain('<img');
  expect(page).toContain('And 700 more items');
});
