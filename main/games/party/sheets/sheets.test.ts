import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { formatSheet, type Character } from '../../../../engine/index.ts';
import { hero } from '../../../../engine/party/testing.ts';
import { onDisk } from '../../../storage/disk.ts';
import {
  canLimitFileSize,
  scratchFolder,
  snapshot,
  startTestApp,
  withLittleRoom,
  type TestApp,
} from '../../../testing.ts';

const names = async (app: TestApp) =>
  (await app.call('roster.get', null)).entries.map(({ character }) => `${character.name} ${character.level}`);

async function paste(app: TestApp, ...characters: Character[]) {
  await app.call('files.receive', {
    files: characters.map((character) => ({ name: 'pasted', content: formatSheet(character) })),
  });
  return app.call('sheets.inbox', null);
}

describe('opening', () => {
  it('keeps the news of a sheet that came after the screen last looked', async () => {
    const app = startTestApp();
    const { deliveries } = await paste(app, hero());
    const later = await paste(app, hero({ name: 'Bo' }));
    await app.call('sheets.clearInbox', { deliveries });
    expect((await app.call('sheets.inbox', null)).opened).toMatchObject([{ name: 'Ada' }, { name: 'Bo' }]);
    await app.call('sheets.clearInbox', { deliveries: later.deliveries });
    expect((await app.call('sheets.inbox', null)).opened).toEqual([]);
  });

  it('opens the good files and lists each bad one', async () => {
    const app = startTestApp();
    const folder = scratchFolder();
    const at = (name: string) => path.join(folder, name);
    writeFileSync(at('good.txt'), formatSheet(hero({ notes: [{ label: 'Notes', text: 'hi' }] })));
    writeFileSync(at('bad.txt'), formatSheet(hero()).replace('Wisdom: 10', 'Wisdom: ten'));
    writeFileSync(at('huge.txt'), '');
    truncateSync(at('huge.txt'), 2 ** 32);
    mkdirSync(at('folder'));
    app.desktop.chooseFiles.mockResolvedValue(['bad.txt', 'good.txt', 'huge.txt', 'folder', 'gone.txt'].map(at));

    await app.call('sheets.open', null);
    expect(await app.call('sheets.inbox', null)).toMatchObject({
      opened: [{ file: 'good.txt', name: 'Ada', warnings: [{ line: 11 }] }],
      refused: [
        { file: 'bad.txt', problem: { code: 'not-a-number', line: 9 } },
        { file: 'huge.txt', problem: { code: 'too-large' } },
        { file: 'folder', problem: { code: 'not-a-file' } },
        { file: 'gone.txt', problem: { message: expect.stringContaining('no longer exists') } },
      ],
    });
    expect(await names(app)).toEqual(['Ada 1']);
  });

  it.each([
    ['replace', ['Ada 2']],
    ['keep-both', ['Ada 1', 'Ada 2']],
    ['skip', ['Ada 1']],
  ] as const)('shows what differs from a namesake, and can %s', async (choice, roster) => {
    const app = startTestApp();
    const [{ token, differences }] = (await paste(app, hero(), hero({ level: 2 }))).clashes;
    expect(differences).toEqual([{ label: 'Level', before: '1', after: '2' }]);
    await app.call('sheets.settle', { tokens: [token], choice });
    expect(await app.send('sheets.settle', { tokens: [token], choice: 'keep-both' })).toMatchObject({
      error: { code: 'stale' },
    });
    expect(await names(app)).toEqual(roster);
  });

  it('asks nothing about identical sheets, and settles the rest together', async () => {
    const app = startTestApp();
    const party = ['Ada', 'Bo', 'Cy'].map((name) => hero({ name }));
    await paste(app, ...party, party[0]);
    const { clashes } = await paste(app, party[0], { ...party[1], level: 2 }, { ...party[2], level: 3 });
    expect(clashes.map(({ name }) => name)).toEqual(['Bo', 'Cy']);
    await app.call('sheets.settle', { tokens: clashes.map(({ token }) => token), choice: 'replace' });
    expect(await names(app)).toEqual(['Ada 1', 'Bo 2', 'Cy 3']);
  });

  it('does not replace a character who is in a battle', async () => {
    const app = startTestApp();
    const [{ id }] = (await paste(app, hero())).opened;
    await app.call('match.start', {
      game: 'party',
      options: { members: [id], enemies: [{ kind: 'goblin', count: 1 }] },
    });
    const [{ token, locked }] = (await paste(app, hero({ level: 2 }))).clashes;
    expect(locked).toContain('in a battle');
    expect(await app.send('sheets.settle', { tokens: [token], choice: 'replace' })).toMatchObject({
      error: { code: 'in-battle' },
    });
  });
});

describe('saving', () => {
  async function partyOf(...characters: Character[]) {
    const app = startTestApp();
    const parent = scratchFolder();
    for (const { token } of (await paste(app, ...characters)).clashes)
      await app.call('sheets.settle', { tokens: [token], choice: 'keep-both' });
    const folder = path.join(parent, 'party');
    mkdirSync(folder);
    app.desktop.chooseFolder.mockResolvedValue(folder);
    const { party: ids } = await app.call('roster.get', null);
    return { app, parent, folder, ids };
  }

  it('gives namesakes different files, all inside the chosen folder', async () => {
    const party = ['AC/DC', 'AC\\DC', '../Up', '李'.repeat(80), 'Twin', 'Twin'].map((name, experience) =>
      hero({ name, experience }),
    );
    const { app, parent, folder, ids } = await partyOf(...party);
    await app.call('sheets.saveParty', { ids });
    expect(readdirSync(parent)).toEqual(['party']);
    expect(
      readdirSync(folder)
        .map((name) => readFileSync(path.join(folder, name), 'utf8'))
        .sort(),
    ).toEqual(party.map(formatSheet).sort());
  });

  it.each([
    ['Replace', 0, [formatSheet(hero())]],
    ['Keep both', 1, [formatSheet(hero()), 'old']],
    ['Cancel', 2, ['old']],
  ])('asks before it overwrites: %s', async (_label, answer, contents) => {
    const { app, folder, ids } = await partyOf(hero());
    writeFileSync(path.join(folder, 'Ada_the_Human_fighter_lvl1.txt'), 'old');
    app.desktop.ask.mockResolvedValue(answer);
    await app.call('sheets.saveParty', { ids });
    expect(Object.values(snapshot(folder)).sort()).toEqual(contents);
  });

  it('says so when the folder has vanished, and does not make it anew', async () => {
    const { app, folder, ids } = await partyOf(hero());
    app.desktop.chooseSavePath.mockResolvedValue(path.join(folder, 'gone', 'a.txt'));
    expect(await app.send('sheets.save', { id: ids[0] })).toMatchObject({
      error: { message: expect.stringMatching(/^a.txt was not saved.*no longer exists/) },
    });
    expect(readdirSync(folder)).toEqual([]);
  });

  it.skipIf(!canLimitFileSize)('leaves the old file whole when the disk is full', async () => {
    const { app, folder, ids } = await partyOf(hero());
    writeFileSync(path.join(folder, 'a.txt'), 'old');
    app.desktop.chooseSavePath.mockResolvedValue(path.join(folder, 'a.txt'));
    const result = await withLittleRoom(100, () => app.send('sheets.save', { id: ids[0] }));
    expect(result).toMatchObject({ error: { message: 'a.txt was not saved, because the disk is full.' } });
    expect(snapshot(folder)).toEqual({ 'a.txt': 'old' });
  });

  it.each([
    ['EROFS', 'read-only'],
    ['EACCES', 'no permission'],
  ])('names the cause of %s', (code, cause) => {
    const fault = Object.assign(new Error(code), { code, syscall: 'open' });
    expect(() =>
      onDisk('Not saved', () => {
        throw fault;
      }),
    ).toThrow(cause);
  });
});
