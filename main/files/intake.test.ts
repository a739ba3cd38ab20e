import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { FIRST_RELEASE } from '../storage/testing.ts';
import { scratchFolder, startTestApp } from '../testing.ts';

const EXAMPLES = {
  match: path.join(FIRST_RELEASE, 'example.dicehall-match'),
  backup: path.join(FIRST_RELEASE, 'example.dicehall-backup'),
  sheet: 'engine/party/fixtures/as-typed/utf-16-le.txt',
};

const ROUTES = {
  'the command line or a drop': (app, file) => app.services.intake.openPaths([file]),
  'a paste': (app, file) => app.call('files.receive', { files: [{ name: 'Pasted', content: readFileSync(file) }] }),
  'Open sheets': (app) => app.call('sheets.open', null),
  'Open a match': (app) => app.call('history.import', null),
  Restore: (app) => app.call('backup.restore', null),
} satisfies Record<string, (app: ReturnType<typeof startTestApp>, file: string) => Promise<unknown>>;

it.each(Object.entries(ROUTES))(
  'tells a match and a backup by content, whatever their names, through %s',
  async (_name, route) => {
    const app = startTestApp();
    const file = path.join(scratchFolder(), 'download.bin');
    app.desktop.chooseFiles.mockResolvedValue([file]);
    copyFileSync(EXAMPLES.match, file);
    await route(app, file);
    expect(await app.call('files.takeArrivals', null)).toMatchObject([{ kind: 'match' }]);
    copyFileSync(EXAMPLES.backup, file);
    await route(app, file);
    expect(app.desktop.ask).toHaveBeenCalledWith(expect.objectContaining({ answers: ['Restore', 'Cancel'] }));
  },
);

it('opens a sheet that is chosen as a match', async () => {
  const app = startTestApp();
  app.desktop.chooseFiles.mockResolvedValue([EXAMPLES.sheet]);
  await app.call('history.import', null);
  expect(await app.call('sheets.inbox', null)).toMatchObject({ opened: [{ file: 'utf-16-le.txt' }] });
});

it('sorts files that come together, and still knows a Word document', async () => {
  const app = startTestApp();
  const word = path.join(scratchFolder(), 'hero.docx');
  writeFileSync(word, `PK\x03\x04${'\0'.repeat(26)}[Content_Types].xml`);
  expect(await app.openFiles(EXAMPLES.sheet, EXAMPLES.match, word)).toMatchObject([
    { kind: 'command' },
    { kind: 'match' },
  ]);
  expect(await app.call('sheets.inbox', null)).toMatchObject({
    opened: [{ file: 'utf-16-le.txt' }],
    refused: [{ problem: { message: expect.stringContaining('Word document') } }],
  });
});
