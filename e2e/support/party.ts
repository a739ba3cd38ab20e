import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type { Hall } from './app.ts';
import { chooseInDialog } from './gtk.ts';

/** An older sheet, without an Experience line. */
export const MAREN = `Maren - Gnome wizard - level 2
---------------------------------
Health: 140/140
Strength: 8
Dexterity: 20
Constitution: 12
Intelligence: 21
Wisdom: 17
Charisma: 10

Inventory:
1 50 ft rope
3 small health potion`;

/** Opens a sheet, adds a character, fights and saves, through the real dialogs. */
export async function doTheMainJob(page: Page, sheet: string, saved: string) {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  await button('Party').click();
  await button('Open sheets…').click();
  await chooseInDialog('Open sheets', sheet, 'open');
  await expect(page.getByRole('heading', { name: 'Maren' })).toBeVisible();

  await button('New character').click();
  await page.getByLabel('Name', { exact: true }).fill('Zoë');
  await page.getByRole('radio', { name: /^Elf/ }).check();
  await page.getByRole('radio', { name: /^Rogue/ }).check();
  await button('Reroll').click();
  await button('Keep character').click();
  await expect(page.getByRole('heading', { name: 'Zoë', level: 2 })).toBeVisible();

  await page.getByRole('radio', { name: 'Battle' }).check();
  await expect(page.getByRole('list', { name: 'Party order' }).getByRole('listitem')).toHaveText([/Maren/, /Zoë/]);
  await page.getByLabel('How many').fill('1');
  await button('Fight!').click();
  await button('Skip to the end').click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Victory');
  const hits = Number(await page.getByRole('row', { name: /Maren/ }).getByRole('cell').first().textContent());
  expect(hits).toBeGreaterThan(0);

  await button('New match').click();
  await page.getByRole('list', { name: 'Characters' }).getByRole('button', { name: /Maren/ }).click();
  await button('Save sheet…').click();
  await chooseInDialog('Save sheet', saved, 'save');
  await expect(page.getByText(/^Saved /)).toBeVisible();
  expect(readFileSync(saved, 'utf8')).toBe(MAREN.replace('Strength', `Experience: ${hits * 10}\nStrength`));
}

/** Picks a tab, a mode or any other radio button. */
export const choose = (hall: Hall, name: string) => hall.page.getByRole('radio', { name, exact: true }).check();

/** Opens the sheets as the party. */
export async function openSheets(hall: Hall, ...sheets: string[]) {
  await hall.answerDialogs(...sheets.map((sheet, index) => hall.file(`${index}.txt`, sheet)));
  await hall.clickMenu('party.open-sheets');

  await expect(hall.page.getByText(/^Opened /)).toBeVisible();
}

/** Too tough for the first encounters, however large, to be in any doubt. */
export const VETERAN = MAREN.replace('140/140', '900/900').replace('level 2', 'level 40');

/** From the game master's list of monsters. */
export async function makeWitch(hall: Hall, beforeSaving?: () => Promise<void>) {
  await hall.button('New monster').click();
  await hall.page.getByLabel('Name', { exact: true }).fill('Bog witch');
  await hall.page.getByLabel('Health (HP)').fill('22');
  await hall.page.getByLabel('Damage').fill('d8');
  await expect(hall.page.getByRole('radio', { name: 'Witch', exact: true })).toBeChecked();
  await beforeSaving?.();
  await hall.button('Save monster').click();
}

export async function saveEncounterAs(hall: Hall, name: string) {
  await hall.button('Save…').click();
  await hall.page.getByLabel('Name', { exact: true }).fill(name);
  await hall.button('Save').click();
  await expect(hall.page.getByRole('heading', { name })).toBeVisible();
}

/** From the game master's lists. */
export async function startCampaign(hall: Hall, name: string) {
  await choose(hall, 'Campaigns');
  await hall.button('New campaign…').click();
  await hall.page.getByLabel('Name', { exact: true }).fill(name);
  await hall.button('Start campaign').click();
  await expect(hall.page.getByRole('heading', { name })).toBeVisible();
}
