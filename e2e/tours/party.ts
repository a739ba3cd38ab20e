import { expect, type Tour } from '../support/app.ts';

const tour: Tour = async (hall, stop) => {
  await hall.button('Party').click();
  await expect(hall.button('New character')).toBeVisible();
  await stop('empty');
  await hall.button('New character').click();
  await expect(hall.button('Reroll')).toBeVisible();
  await stop('create');
  await hall.button('Cancel').click();
  await hall.page.getByLabel('How many').fill('9');
  await hall.button('Fight with a ready-made party').click();
  await hall.button('Next round').click();
  await expect(hall.log.first()).toHaveText('Round 1');
  await stop('battle');
  await hall.button('Skip to the end').click();
  await expect(hall.result).toBeVisible();
  await stop('result');
  await hall.button('New match').click();
  await expect(hall.button('Save sheet…')).toBeVisible();
  await stop('roster');
};
export default tour;
