import { expect, test } from './support/app.ts';
import { expectCauseBeforeEffect } from './support/cause.ts';
import { choose, MAREN, openSheets, VETERAN } from './support/party.ts';

const FALLEN = MAREN.replace('Maren', 'Pip').replace('140/', '0/');

test('revives an ally with a potion, strikes a chosen enemy and flees', async ({ hall }) => {
  await openSheets(hall, MAREN, FALLEN);
  await choose(hall, 'Battle');
  await choose(hall, 'Command');
  await hall.button('Add a skeleton').click();
  await hall.button('Fight!').click();

  await hall.button('Strike Skeleton').click();
  await expect(hall.log.filter({ hasText: 'Maren hits Skeleton' })).toHaveCount(1);
  await hall.button('Potion (3)…').click();
  await hall.button('Small +1–6 HP for Pip').click();
  await expect(hall.log.filter({ hasText: 'Pip wakes up!' })).toHaveCount(1);
  await expect(hall.log.filter({ hasText: 'Round 3' })).toHaveCount(1);
  await hall.button('Flee (100%)').click();
  await expect(hall.result).toContainText('The party fled in round 3');

  const [maren] = (await hall.call('roster.get', null)).entries;
  expect(maren.character.inventory).toContainEqual({ item: 'small health potion', count: 2 });
});

test('hands a commanded battle over to autoplay, and takes it back', async ({ hall }) => {
  await openSheets(hall, VETERAN.replace('900/900', '90000/90000'));
  await choose(hall, 'Battle');
  await choose(hall, 'Command');
  await hall.page.getByLabel('How many').fill('60');
  await hall.button('Fight!').click();
  await hall.button('Autoplay').click();
  await expect(hall.log.filter({ hasText: /^Round 3$/ })).toHaveCount(1);
  await hall.button('Take command').click();
  await expect(hall.page.getByText('Maren to act')).toBeVisible();
  await hall.button('Skip to the end').click();
  await expect(hall.result).toContainText('Victory');
});

test('a blow lands before its damage shows', async ({ hall }) => {
  await openSheets(hall, MAREN);
  await choose(hall, 'Battle');
  await choose(hall, 'Command');
  await hall.button('Fight!').click();
  await expect(hall.page.getByText('Maren to act')).toBeVisible();
  await hall.prefer({ animation: 'normal' });
  const plates = ['Enemies', 'Party'].map((name) => hall.page.getByRole('list', { name }).locator('.plate').first());
  const causes = await expectCauseBeforeEffect(hall, () => hall.button('Attack Goblin 1').click(), plates);
  expect(causes).toEqual(['blow']);
});
