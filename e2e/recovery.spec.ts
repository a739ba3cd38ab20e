import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { GAME_IDS } from '../engine/games.ts';
import { expect, test } from './support/app.ts';

test('starts on damaged saves, tells the player, and has the roster back', async ({ hall }) => {
  const roster = await hall.call('roster.createStarters', null);
  await hall.quit();
  writeFileSync(path.join(hall.data, 'saves/roster.json'), Buffer.alloc(900));
  writeFileSync(path.join(hall.data, 'saves/settings.json'), '');
  const page = await hall.launch();
  await expect(page.getByRole('alert').filter({ hasText: 'last good copy' })).toHaveText([/settings/, /roster/]);
  expect(await hall.call('roster.get', null)).toEqual(roster);
});

test('says so when its data cannot be written, and does not show the action as done', async ({ hall }) => {
  await hall.button('Party').click();
  await hall.button('Fight with a ready-made party').click();
  await expect(hall.button('Next round')).toBeVisible();
  const log = await hall.log.allTextContents();

  const saves = path.join(hall.data, 'saves');
  renameSync(saves, `${saves}.away`);
  writeFileSync(saves, '');
  await hall.button('Next round').click();
  await expect(hall.page.getByText('The match could not be saved, because')).toBeVisible();
  await expect(hall.log).toHaveText(log);

  rmSync(saves);
  renameSync(`${saves}.away`, saves);
  await hall.button('Next round').click();
  await expect(hall.log.first()).toHaveText('Round 1');
});

test('a crashed screen reloads to where it was', async ({ hall }) => {
  await hall.button('Party').click();
  await hall.button('Fight with a ready-made party').click();
  await expect(hall.button('Next round')).toBeVisible();
  const address = hall.page.url();
  const reloaded = await hall.app.evaluate(
    ({ BrowserWindow }) =>
      new Promise((resolve) => {
        const { webContents } = BrowserWindow.getAllWindows()[0];
        webContents.once('did-finish-load', async () => {
          const answer = await webContents.executeJavaScript(`dicehall.call('match.unfinished', null)`);
          resolve({ address: webContents.getURL(), matches: answer.value.length });
        });
        process.kill(webContents.getOSProcessId(), 'SIGKILL');
      }),
  );
  expect(reloaded).toEqual({ address, matches: 1 });
  expect(hall.takeErrorLog()).toContain('The screen stopped');
});

test('backs up everything to one file and restores it', async ({ hall }) => {
  const roster = await hall.call('roster.createStarters', null);
  await hall.answerDialogs(hall.file('all.dicehall-backup'));
  await hall.clickMenu('back-up');
  await expect(hall.page.getByText('Saved all.dicehall-backup.')).toBeVisible();
  await hall.call('roster.createStarters', null);

  await hall.agreeToQuestions();
  await hall.clickMenu('restore');
  await expect(hall.page.getByText('The backup is restored.')).toBeVisible();
  expect(await hall.call('roster.get', null)).toEqual(roster);
});

test('quits in good order when the system asks it to', async ({ hall }) => {
  test.skip(process.platform === 'win32', 'Windows has no such signal');
  const mark = hall.file('quit');
  const pid = await hall.app.evaluate(({ app }, mark) => {
    const fs = (
      process as unknown as { getBuiltinModule(name: 'fs'): { writeFileSync(file: string, text: string): void } }
    ).getBuiltinModule('fs');
    app.on('will-quit', () => fs.writeFileSync(mark, ''));
    return process.pid;
  }, mark);
  await hall.kill(pid, 'SIGTERM');
  expect(existsSync(mark)).toBe(true);
});

test('shows every lobby whatever shape its remembered options have', async ({ hall }) => {
  const lobbies = [
    ['party/battle', 'Fight with a ready-made party'],
    ['party/expedition', 'Set out with a ready-made party'],
    ['duel/classic', 'Fight!'],
    ['duel/tactics', 'Make it fair'],
    ['pig', 'Play'],
    ['pokemon/classic', 'Lock In'],
    ['pokemon/teams', 'Start the battle'],
  ];
  for (const wrong of [7, [], [null], [{}], [{ kind: 'troll', count: 1, player: 'wizard', species: 5 }]]) {
    const value = Object.fromEntries(
      ['enemies', 'fighters', 'players', 'sides', 'mode', 'goal', 'tier', 'chosen', 'person'].map((key) => [
        key,
        wrong,
      ]),
    );
    for (const game of GAME_IDS) await hall.call('settings.remember', { key: `${game}.options`, value });
    await hall.prefer({ sound: false });
    for (const [address, start] of lobbies) {
      await hall.goTo(address);
      await expect(hall.button(start), `${address} with ${JSON.stringify(wrong)}`).toBeVisible();
    }
  }
});

test('takes a dropped backup for what it is', async ({ hall }) => {
  await hall.agreeToQuestions();
  await hall.drop(path.resolve('main/storage/fixtures/version-1/example.dicehall-backup'));
  await expect(hall.page.getByText('The backup is restored.')).toBeVisible();
  expect((await hall.call('history.list', { page: 0 })).total).toBe(8);
});
