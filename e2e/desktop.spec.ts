// What differs between desktops, and between releases of Electron.
import { existsSync } from 'node:fs';
import { expect, test } from './support/app.ts';

test('prints again after a print that failed', async ({ hall }) => {
  const { party } = await hall.call('roster.createStarters', null);
  const file = hall.file('party.pdf');
  await hall.answerDialogs(file);
  await hall.app.evaluate(({ app }) => {
    app.once('web-contents-created', (_event, contents) => {
      const print = contents.printToPDF.bind(contents);
      contents.printToPDF = (options) => print({ ...options, pageRanges: '999' });
    });
  });
  await expect(hall.call('roster.savePdf', { ids: party })).rejects.toThrow('The PDF could not be made');
  expect(existsSync(file)).toBe(false);
  expect(await hall.call('roster.savePdf', { ids: party })).toBe('party.pdf');
});

test('can be tested at any size on a screen of 1024×768', async ({ hall }) => {
  await hall.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setMaximumSize(1024, 768));
  const widths = [];
  for (const [width, zoom] of [
    [1920, 1],
    [1240, 2],
    [900, 1],
  ]) {
    await hall.resize(width, 800, zoom);
    widths.push(await hall.page.evaluate(() => innerWidth));
  }
  expect(widths).toEqual([1920, 620, 900].map((width) => expect.closeTo(width, -1.6)));
});
