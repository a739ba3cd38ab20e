import { expect, type Tour } from '../support/app.ts';

const tour: Tour = async (hall, stop) => {
  const { page } = hall;
  await hall.button('Duel').click();
  await expect(page.getByText('rounds on average')).toBeVisible();
  await stop('lobby');
  await page.getByLabel('Hit points').first().fill('900');
  await expect(page.getByText('Enter a whole number from 1 to 500.')).toBeVisible();
  await stop('lobby-error');
  await page.getByLabel("First fighter's name").fill('Ada');
  await page.getByLabel('Hit points').first().fill('30');
  await page.getByLabel('Hits on').first().fill('1');
  await page.getByLabel('Damage die').last().fill('12');
  await hall.button('Fight!').click();
  await expect(hall.button('Enter to Fight!')).toBeVisible();
  await stop('start');
  await hall.button('Enter to Fight!').click();
  await expect(page.getByText('more rounds')).toBeVisible();
  await stop('round');
  await hall.button('Skip to the end').click();
  await expect(hall.result).toBeVisible();
  await stop('result');
};
export default tour;
