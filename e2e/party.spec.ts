import { readdirSync, mkdirSync } from 'node:fs';
import { expect, test } from './support/app.ts';
import { choose, doTheMainJob, MAREN } from './support/party.ts';

test('opens a sheet, adds a character, fights and saves through the real dialogs', async ({ hall }) => {
  test.skip(process.platform !== 'linux', 'The dialogs are driven with xdotool');
  await expect(hall.page).toHaveTitle('Dicehall');
  await doTheMainJob(hall.page, hall.file('maren.txt', MAREN), hall.file('saved.txt'));
});

test('continues from the same point after being killed in mid-battle', async ({ hall }) => {
  await hall.button('Party').click();
  await hall.page.getByLabel('How many').fill('9');
  await hall.button('Fight with a ready-made party').click();
  await hall.button('Next round').click();
  await expect(hall.log.first()).toHaveText('Round 1');
  const seen = () =>
    hall.page
      .getByRole('region', { name: /^(Battle|Log)$/ })
      .first()
      .ariaSnapshot();
  const board = await seen();
  const log = await hall.log.allTextContents();

  await hall.restart('kill');
  await hall.button(/Continue$/).click();
  await expect(hall.log).toHaveText(log);
  expect(await seen()).toBe(board);
  await hall.button('Autoplay').click();
  await expect(hall.result).toBeVisible();

  mkdirSync(hall.file('party'));
  await hall.answerDialogs(hall.file('party'));
  await hall.button('Save party…').click();
  await expect(hall.page.getByText('Saved 4 sheets.')).toBeVisible();
  expect(readdirSync(hall.file('party'))).toHaveLength(4);
});

test('edits the roster, undoes a deletion, and remembers it and the window size', async ({ hall }) => {
  await hall.answerDialogs(hall.file('maren.txt', MAREN.replace('140/', '0/')));
  await hall.clickMenu('party.open-sheets');
  await expect(hall.button('Rest to wake the party')).toBeVisible();
  await hall.button('Use small health potion').click();
  await expect(hall.button('Fight!')).toBeVisible();
  await hall.button('Rename').click();
  await hall.page.getByLabel('Name', { exact: true }).fill('Wren');
  await hall.page.keyboard.press('Enter');
  await expect(hall.page.getByRole('heading', { name: 'Wren' })).toBeVisible();
  await hall.button('Delete').click();
  await hall.button('Undo').last().click();
  await expect(hall.page.getByRole('heading', { name: 'Wren' })).toBeVisible();
  await hall.resize(1000, 700);

  const page = await hall.restart('quit');
  await hall.button('Party').click();
  await page.getByRole('radio', { name: 'Character' }).check();
  await expect(page.getByRole('region', { name: 'Character sheet' })).toContainText('Wren');
  await expect(page.getByRole('listitem').filter({ hasText: 'small health potion' })).toContainText('2');
  expect(await hall.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize())).toEqual([
    1000, 700,
  ]);
});

test('draws only the front of a line of 1,000 enemies', async ({ hall }) => {
  await hall.answerDialogs(
    hall.file('giant.txt', MAREN.replace('140/140', '900000/900000').replace('level 2', 'level 100')),
  );
  await hall.clickMenu('party.open-sheets');
  await expect(hall.button('Fight!')).toBeVisible();
  await choose(hall, 'Battle');
  await hall.page.getByLabel('How many').fill('1001');
  await expect(hall.page.getByText('Enter a whole number from 1 to 1,000.').last()).toBeVisible();
  await hall.page.getByLabel('How many').fill('1000');
  await hall.button('Fight!').click();
  await hall.button('Next round').click();
  await expect(hall.log.nth(1)).toContainText('Maren faces 1,000 attacks');
  expect(await hall.page.getByRole('list', { name: 'Enemies' }).getByRole('listitem').count()).toBeLessThanOrEqual(12);
  await hall.button('Skip to the end').click();
  await expect(hall.result).toBeVisible();
  expect(await hall.log.count()).toBeLessThan(300);
});
