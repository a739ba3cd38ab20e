import { expect, type Tour } from '../support/app.ts';
import { cardsOf, playDuel, startTactics } from '../support/tactics.ts';

const tour: Tour = async (hall, stop) => {
  const { page } = hall;
  const chances = page.getByRole('list', { name: 'Chances' });
  await hall.call('roster.createStarters', null);
  await hall.button('Duel').click();
  await hall.button('Tactics').click();
  await page.getByLabel('Play against').selectOption('Reader');
  await expect(chances).toContainText('Reader wins 50.0%');
  await stop('lobby');
  await hall.button('Fight!').click();
  await hall.button(/^Hint/).click();
  await expect(page.getByRole('region', { name: 'Hint' }).getByRole('table')).toBeVisible();
  await stop('hint');
  await playDuel(hall, (round) => [round % 2 === 0 ? '2' : '3']);
  await expect(page.getByRole('region', { name: 'Reader says' })).toBeVisible();
  await stop('result');
  await hall.button('Review').click();
  await expect(page.locator('dh-rounds-findings .verdict')).toBeVisible();
  await stop('review');

  await startTactics(hall, { opponent: 'person', bestOf: 3 });
  await page.keyboard.press('1');
  await page.keyboard.press('0');
  await expect(cardsOf(hall, 'Ada').getByRole('button', { name: 'Strike' })).toBeDisabled();
  await page.keyboard.press('8');
  await expect(page.getByText('has chosen')).toBeVisible();
  await expect(chances).toBeVisible();
  await stop('two-people');
};
export default tour;
