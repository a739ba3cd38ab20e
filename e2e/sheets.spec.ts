import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { electronPath } from '../build/electron.ts';
import { expect, test, type Hall } from './support/app.ts';
import { MAREN } from './support/party.ts';

const named = (name: string) => MAREN.replace('Maren', name);
const roster = ({ page }: Hall) => page.getByRole('list', { name: 'Characters' }).getByRole('listitem');

test('opens the good sheets, explains the bad, and asks about a namesake', async ({ hall }) => {
  await hall.answerDialogs(
    hall.file('good.txt', MAREN.replace('Charisma: 10', 'Charisma: 10\nNotes: owes 5 gold')),
    hall.file('bad.txt', MAREN.replace('wizard', 'wizzard')),
    hall.file('later.txt', MAREN.replace('level 2', 'level 3')),
  );
  await hall.clickMenu('party.open-sheets');
  const dialog = hall.page.getByRole('dialog');
  await expect(dialog).toBeVisible();
  await expect(hall.page.getByText('Line 1: “wizzard” is not a known class. Did you mean wizard?')).toBeVisible();
  await expect(hall.page.getByText('Line 10: “Notes” is not a known field.')).toBeVisible();
  await expect(hall.page.getByRole('row', { name: 'Level 2 3' })).toBeVisible();
  await hall.button('Replace').click();
  await expect(hall.button('Replace')).toBeHidden();
  await hall.button('Done').click();
  await expect(roster(hall)).toHaveText([/Maren\s+Level 3/]);
});

test('leaves a player who has gone elsewhere there, when the opened sheets are ready to show', async ({ hall }) => {
  await hall.answerDialogs(hall.file('good.txt', MAREN), hall.file('bad.txt', MAREN.replace('wizard', 'wizzard')));
  await hall.clickMenu('party.open-sheets');
  await expect(roster(hall)).toHaveCount(1);
  await hall.goTo('pig');
  await hall.button('Done').click();
  await expect(hall.page.getByText('Opened Maren.')).toBeVisible();
  await expect.poll(() => hall.call('sheets.inbox', null)).toMatchObject({ opened: [] });
  expect(new URL(hall.page.url()).hash).toBe('#/pig');
});

test('takes sheets that are dropped, pasted or named on the command line, also while running', async ({ hall }) => {
  await hall.quit();
  await hall.launch(hall.file('first.txt', named('First')));
  await expect(roster(hall)).toHaveText([/First/]);

  await hall.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
  hall.file('second.txt', named('Second'));
  await once(spawn(electronPath, [...hall.args, 'second.txt'], { cwd: hall.folder }), 'exit');
  await expect(roster(hall)).toHaveText([/First/, /Second/]);
  expect(
    await hall.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((window) => window.isVisible())),
  ).toEqual([true]);

  await hall.drop(hall.file('third.txt', Buffer.from(`\ufeff${named('Zoë')}`, 'utf16le')));
  await expect(roster(hall)).toHaveText([/First/, /Second/, /Zoë/]);

  await hall.button('Dicehall home').click();
  await expect(hall.button('Pig')).toBeVisible();
  await hall.page.evaluate(
    `addEventListener('paste', (event) => (window.pasted = event.clipboardData.getData('text')))`,
  );
  // The system's clipboard and focus settle in their own time, so this waits until the text has reached the page.
  await expect(async () => {
    await hall.app.evaluate(
      ({ BrowserWindow, clipboard }, sheet) => {
        clipboard.writeText(sheet);
        BrowserWindow.getAllWindows()[0].webContents.paste();
      },
      `\`\`\`\n${named('Pasted')}\n\`\`\``,
    );
    await expect.poll(() => hall.page.evaluate('window.pasted'), { timeout: 3000 }).toContain('Pasted');
  }).toPass({ timeout: 30_000 });
  await expect(roster(hall)).toHaveText([/First/, /Second/, /Zoë/, /Pasted/]);
});

test('shows names and items that look like code as text', async ({ hall }) => {
  const markup = '<img src=x onerror="document.title=1">';
  await hall.answerDialogs(hall.file('odd.txt', `${named(markup)}\n2 __proto__\n1 ${markup}`));
  await hall.clickMenu('party.open-sheets');
  await expect(hall.page.getByRole('heading', { name: markup })).toBeVisible();
  await expect(hall.button('Use __proto__')).toBeVisible();
  await hall.button('Fight!').click();
  await hall.button('Skip to the end').click();
  await expect(hall.log.filter({ hasText: markup }).first()).toBeVisible();
  await hall.button('History').click();
  await expect(hall.page.getByRole('list', { name: 'Matches' })).toContainText(markup);
  await expect(hall.page.locator('img[src=x]')).toHaveCount(0);
  await expect(hall.page).toHaveTitle('Dicehall');
});
