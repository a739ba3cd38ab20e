import { expect, type Tour } from '../support/app.ts';
import { handOver, map, offers, openSkills, targets, travelUntil, tray } from '../support/expedition.ts';

const tour: Tour = async (hall, stop) => {
  const { page } = hall;
  await hall.call('roster.createStarters', null);
  await hall.goTo('party', 'expedition');
  await expect(page.getByRole('list', { name: 'Heroes' })).toBeVisible();
  await stop('lobby');
  await page.getByLabel('Who sets out').selectOption('Ready parties');
  await expect(hall.button('Deal again')).toBeVisible();
  await stop('ready-parties');
  await page.getByLabel('Who sets out').selectOption('Your party');
  await hall.button('Set out!').click();
  await offers(hall).getByRole('button').last().click();
  await expect(map(hall)).toBeVisible();
  await stop('map');
  await hall
    .button(/^Go to Fight/)
    .first()
    .click();
  await tray(hall).getByRole('button').first().click();
  await openSkills(hall).first().click();
  await targets(hall).first().hover();
  await stop('aiming');
  await page.keyboard.press('E');
  await page.keyboard.press('E');
  await expect(page.getByRole('heading', { name: /round 2/ })).toBeVisible();
  await hall.button('Hint').click();
  await expect(hall.button('Do step 1')).toBeVisible();
  await stop('hint');
  await handOver(hall);
  await expect(offers(hall)).toBeVisible();
  await stop('spoils');
  await travelUntil(hall, () => page.getByRole('list', { name: 'Enemies' }).getByText('boss').isVisible());
  await stop('boss');
  await hall.button('Give up').click();
  await page.locator('dh-dialog').getByRole('button', { name: 'Give up' }).click();
  await expect(hall.result).toBeVisible();
  await stop('ending');
  await hall.button('Review').click();
  await expect(page.getByText('To try next time')).toBeVisible({ timeout: 120_000 });
  await page.getByRole('list', { name: 'To try next time' }).getByRole('button').first().click();
  await stop('review');
  await hall.goTo('party', 'expedition');
  await hall.button('Record').click();
  await stop('record');
};
export default tour;
