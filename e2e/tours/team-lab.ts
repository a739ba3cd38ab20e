import { expect, type Tour } from '../support/app.ts';
import { SLOW } from '../support/teams.ts';

const tour: Tour = async (hall, stop) => {
  const { page } = hall;
  await hall.goTo('pokemon', 'lab');
  await expect(page.getByRole('list', { name: 'Likely next turns' })).toContainText('Turn 1', SLOW);
  await hall.button('Stop').click();
  await stop('choices');
  await hall.button(/^Psychic against Blizzard/).click();
  await expect(page.locator('dh-lab-outcomes li').first()).toBeVisible(SLOW);
  await stop('outcomes');
  await page.keyboard.press('Escape');
  await page.getByText('Damage', { exact: true }).click();
  await stop('damage');
  await hall.button('Set up…').click();
  await page.getByLabel("Status of Red's Alakazam").selectOption('Resting');
  await expect(page.getByText('Alakazam does not know Rest.')).toBeVisible(SLOW);
  await stop('set-up');
  await page.keyboard.press('Escape');

  await hall.button('Test a team').click();
  await hall.button('Run the test').click();
  await expect(page.getByText(/^After \d+ battles/)).toBeVisible(SLOW);
  await hall.button('Stop').click();
  await stop('team-test');

  await hall.goTo('pokemon', 'lab', 'endgame');
  const choice = page.locator('dh-team-orders').getByRole('button').first();
  await expect(choice).toBeVisible(SLOW);
  await stop('endgame');
  await choice.click();
  await expect(page.getByRole('region', { name: 'Answer' })).toBeVisible();
  await stop('endgame-answer');
};
export default tour;
