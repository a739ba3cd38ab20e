import { asPage, SHORT_LOG } from '../engine/pokemon/showdown/testing.ts';
import { expect, test } from './support/app.ts';

const SLOW = { timeout: 90_000 };

test('reviews a dropped Showdown page, takes a correction, and plays on from it', async ({ hall }) => {
  test.slow();
  const { page } = hall;
  await hall.drop(hall.file('replay.html', asPage(SHORT_LOG)));
  await expect(page.locator('dh-timeline polyline')).toBeAttached(SLOW);
  await expect(page.getByRole('region', { name: 'Replay' })).toContainText('Alder gave up at turn 5');
  await page.getByText('Log', { exact: true }).click();
  await expect(page.getByRole('log')).toContainText('Onlooker says: <b>ouch</b> |win|nobody');
  expect(await page.title()).not.toBe('It ran');

  await hall.button('Teams…').click();
  await page.getByLabel('Guessed Pokémon 3').selectOption('Lapras', SLOW);
  await hall.button('Review it again').click();
  await expect(page.getByRole('list', { name: 'Team of Alder' })).toContainText('Lapras', SLOW);
  await expect(page.getByRole('region', { name: 'Review' })).toContainText('Alder gave up while', SLOW);

  await hall.button('Go to the start').click();
  await hall.button('Play from here').click();
  await expect(hall.button(/^Switch to Lapras/)).toBeVisible(SLOW);
  await expect(page.getByText('Not in your statistics')).toBeVisible();
});

test('takes several replays at once, and says what to do with a link', async ({ hall }) => {
  const { page } = hall;
  const files = [SHORT_LOG, asPage(SHORT_LOG), 'https://replay.pokemonshowdown.com/gen1ou-1'];
  await hall.drop(...files.map((text, index) => hall.file(`${index}.txt`, text)));
  const dialog = page.locator('dh-replay-intake');
  await expect(dialog).toContainText('1 battle added to History. 1 was there already.', SLOW);
  await expect(dialog).toContainText('2.txt: This is only a link, and Dicehall works offline.');
  await hall.button('Go to History').click();
  await expect(page.getByRole('list', { name: 'Matches' }).getByRole('listitem')).toHaveText([/Alder vs élan/]);
});
