import { expect, test } from './support/app.ts';
import { readPdf } from './support/pdf.ts';
import { startCampaign } from './support/party.ts';

const STATS = 'STR 14\nDEX 15\nCON 12\nINT 10\nWIS 11\nCHA 9';
const PARTY = `# Brom - Human barbarian - level 1
**Health:** 22
Experience: 20/50
${STATS}
Equipment:
- 4 small health potions

Name: Maren
Race: Gnome
Class: Wizard
Level: 2
Hit Points: 14 (3d6)
${STATS}`;

const ENCOUNTERS = `The toll bridge - encounter
Mud man x2
Sir Aldric
Treasure: 50 gp and a silver key

The lair - encounter
dragon
Notes: It sleeps on Tuesdays.

Mud man
HP = 9
Damage: 1d4 bludgeoning
Miss: 30%
XP Multiplier: 1x

Sir Aldric
A disgraced knight.
HP: 30
Damage: 2d6+2
Attacks: 2
Miss chance: 35%
XP: 40`;

test('two evenings are prepared from typed files, one is run and awarded, and the next is printed', async ({
  hall,
}) => {
  const { page } = hall;
  await hall.answerDialogs(hall.file('party.txt', PARTY), hall.file('encounters.txt', ENCOUNTERS));
  await hall.clickMenu('party.open-sheets');
  await expect(page.getByText('Opened 6 sheets.')).toBeVisible();
  await hall.button('Game master').click();
  await startCampaign(hall, 'The long road');
  await hall.button('Add an evening').click();
  await expect(page.getByRole('heading', { name: 'Evening 2' })).toBeVisible();
  await page.getByLabel('Add an encounter').selectOption('The lair');
  await page.getByLabel('Notes').fill('Bring snacks.');
  await hall.button('Evening 1').click();
  await page.getByLabel('Add an encounter').selectOption('The toll bridge');
  await hall.button('Run at the table').click();

  const marked = page.getByRole('region', { name: 'Battle' }).locator('li[aria-current=true]');
  const type = async (...keys: string[]) => {
    await expect(page.getByLabel('d100 to hit')).toBeFocused();
    for (const key of keys) await page.keyboard.press(key);
  };
  await expect(marked).toContainText('Mud man 1');
  await expect(hall.log).toHaveText(['Round 1']);
  await type('0', '0', 'Enter', '3', 'Enter');
  await expect(hall.log.last()).toHaveText('Mud man 1 hits Brom for 3 (19 HP left).');
  await expect(marked).toContainText('Mud man 2');

  await hall.button('Order…').click();
  await hall.button('Party first').click();
  await hall.button('Use this order').click();
  await expect(marked).toContainText('Brom');
  await hall.button('Select Sir Aldric').click();
  await page.getByLabel('d100 to hit').fill('90');
  await hall.button('Roll the d21').click();
  await expect(hall.log.last()).toHaveText(/^Brom reaches level 2/);

  const opening = hall.app.waitForEvent('window');
  await hall.button('Show players').click();
  const players = await opening;
  const enemies = players.getByRole('list', { name: 'Enemies' }).getByRole('listitem');
  await expect(enemies.first()).toHaveText(/^\s*Mud man 1\s*Unhurt\s*$/);
  await hall.button('Select Mud man 1').click();
  await hall.button('Select Mud man 2').click();
  await page.keyboard.type('-7\n');
  await expect(hall.log.last()).toHaveText('Mud man 1 and Mud man 2 take 7 damage.');
  await expect(enemies.first()).toContainText('Badly hurt');
  await hall.button('Undo').click();
  await expect(enemies.first()).toContainText('Unhurt');
  await players.close();

  await hall.button('Select Maren').click();
  await hall.button('Condition…').click();
  await page.getByLabel('Condition', { exact: true }).fill('poisoned');
  await page.getByLabel('For how many').fill('1');
  await hall.button('Add condition').click();
  await expect(marked).toContainText('Poisoned (1)');
  await hall.button('End turn').click();
  await expect(hall.log.last()).toHaveText('Poisoned ends for Maren.');
  await hall.button('Reinforce…').click();
  await hall.button('Bring them in').click();
  await expect(hall.button('Select Mud man 3')).toBeVisible();
  await hall.button('End…').click();
  await hall.button('The enemies surrender').click();
  await hall.button('Accept the victory').click();

  await hall.button('Award…').click();
  await page.getByLabel('Experience for each').fill('160');
  await page.getByLabel('Who gets silver key').selectOption('Maren');
  await hall.button('Give the award').click();
  await expect(page.getByText('Brom reaches level 3 and Maren reaches level 3!')).toBeVisible();
  await hall.button('Award…').click();
  await expect(page.getByLabel('Gold and items')).toHaveValue('');

  await hall.restart();
  await hall.goTo('history');
  await expect(hall.page.getByText('The long road vs The toll bridge').first()).toBeVisible();
  await hall.goTo('party');
  await hall.button('Game master').click();
  await hall.page.getByRole('radio', { name: 'Campaigns' }).check();
  await hall.button(/^The long road/).click();
  await expect(hall.page.getByRole('region', { name: 'Journal' })).toContainText(
    /The enemies surrendered in round 1.*Maren got 25 gold and 1 × silver key/s,
  );
  await hall.answerDialogs(hall.file('next.pdf'));
  await hall.button('Print…').click();
  await expect(hall.page.getByText('Saved next.pdf.')).toBeVisible({ timeout: 30_000 });
  const [plan, lair] = await readPdf(hall.file('next.pdf'));
  expect(plan).toMatch(/Evening 2.*Last time.*toll bridge.*Bring snacks\..*Brom Human barbarian 3 60/);
  expect(lair).toMatch(/The lair.*It sleeps on Tuesdays\..*Dragon \(100 HP\)/);
});
