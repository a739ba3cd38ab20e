import { SHORT_LOG } from '../../engine/pokemon/showdown/testing.ts';
import { expect, type Tour } from '../support/app.ts';

const SLOW = { timeout: 180_000 };

const tour: Tour = async (hall, stop) => {
  const { page } = hall;
  await hall.drop(hall.file('replay.log', SHORT_LOG));
  await expect(page.getByText('Alder gave up while')).toBeVisible(SLOW);
  await stop('replay');
  await hall.button('Teams…').click();
  await expect(page.getByLabel('Guessed Pokémon 3').getByRole('option', { name: 'Abra' })).toBeAttached(SLOW);
  await stop('replay-teams');
  await page.keyboard.press('Escape');

  await hall.button('Go to the start').click();
  await hall.button('Open in the Lab').click();
  await expect(page.getByRole('list', { name: 'Likely next turns' })).toContainText('Turn 1', SLOW);
  await hall.button('Stop').click();
  await stop('choices');
  await page.getByText('Damage', { exact: true }).click();
  await stop('damage');
  await hall.button('Set up…').click();
  await stop('set-up');
  await page.keyboard.press('Escape');

  await page.getByText('Team test', { exact: true }).click();
  await hall.button('Run the test').click();
  await expect(page.getByText(/^After \d+ battles/)).toBeVisible(SLOW);
  await hall.button('Stop').click();
  await stop('team-test');
};
export default tour;
