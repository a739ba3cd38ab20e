import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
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
