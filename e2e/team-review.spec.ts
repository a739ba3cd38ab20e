import { expect, test } from './support/app.ts';
import { SLOW } from './support/teams.ts';

test('finds the turn that threw a won battle away, after a hint that warned of it', async ({ hall }) => {
  test.slow();
  const { page } = hall;
  const sides = [
    { name: 'Red', team: [{ species: 'Electrode', moves: ['Thunderbolt', 'Explosion'] }] },
    { name: 'Blue', player: 'expert', team: [{ species: 'Gastly', moves: ['Mega Drain', 'Night Shade'] }] },
  ];
  const { id } = await hall.call('match.start', { game: 'teams', options: { sides, hidden: false } });
  await hall.goTo('match', id);
  await hall.button(/^Thunderbolt/).click(SLOW);
  await expect(hall.log.last()).toHaveText('Turn 2', SLOW);

  const hint = page.getByRole('region', { name: 'Hint' });
  await page.keyboard.press('h');
  await expect(hint.getByRole('row', { name: /^Thunderbolt .*100%$/ })).toBeVisible(SLOW);
  await expect(hint.getByRole('row', { name: 'Explosion 0%' })).toBeVisible();
  expect(await hall.call('match.unfinished', null)).toMatchObject([{ coached: true }]);
  await hall.button(/^Explosion/).click();
  await expect(hall.result).toContainText('Blue wins', SLOW);

  await hall.button('Review').click();
  const review = page.getByRole('region', { name: 'Review' });
  await expect(review).toContainText('You lost. Mostly your own choices.', SLOW);
  await expect(review.getByRole('list', { name: 'Errors by Red' })).toHaveText(
    /Turn 2, blunder.*Thunderbolt was better/,
  );
  await expect(review).not.toContainText('of a win', { useInnerText: true });
  await hall.button('Show the figures').click();
  await review
    .getByRole('button', { name: /^Turn 2\. Your choice of Explosion over Thunderbolt cost you (9\d|100)%/ })
    .click();
  const choices = review.getByRole('region', { name: 'Choices' });
  await expect(choices.getByRole('heading')).toHaveText('Turn 2');
  await expect(choices.getByRole('row', { name: /^Explosion Played: Blunder/ })).toBeInViewport();
  await expect(choices).toContainText('Thunderbolt is best');
  await expect(page.locator('dh-timeline .pin')).toHaveAttribute('title', 'Blunder by Red');
  await expect(page.locator('dh-timeline .key')).toHaveText('Chance that Red wins Blunder by Red');
});
