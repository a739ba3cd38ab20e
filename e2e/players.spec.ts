import type { Exercise } from '../engine/pig/types.ts';
import { expect, test } from './support/app.ts';
import { playPig } from './support/history.ts';
import { pigPosition, pressAndSettle, settled } from './support/pig.ts';

test("plays Pig with four seats, finds the result in the standings after a restart, and solves the day's positions", async ({
  hall,
}) => {
  test.slow();
  await hall.button('Pig').click();
  await hall.page.getByRole('radio', { name: 'Easy' }).last().check();
  await hall.page.getByLabel("First player's name").fill('Ada');
  await hall.button('Add a player').click();
  await hall.page.keyboard.type('ada');
  await expect(hall.page.getByLabel("Third player's name")).toHaveAccessibleDescription(/Two seats cannot both be/);
  await hall.page.getByLabel("Third player's name").fill('Bo');
  await hall.button('Add a player').click();
  await hall.page.keyboard.type('Cy');
  await hall.page.getByLabel('Goal').fill('30');
  await hall.button('Play').click();

  await settled(hall);
  await hall.button('Give up').click();
  await hall.button('Cy gives up').click();
  await expect(hall.log.filter({ hasText: 'Cy gives up and leaves the table.' })).toBeVisible();
  let position = await settled(hall);
  while (!position.outcome)
    position = await pressAndSettle(hall, position.view.holdWins || position.view.turnTotal >= 20 ? 'h' : 'r');
  const { placings } = position.outcome;
  expect(placings[3]).toBe(4);
  await expect(hall.result).toContainText('Wins at this table this month');
  await hall.button('Rematch').click();
  await expect
    .poll(async () => (await pigPosition(hall)).seats.map(({ name }) => name))
    .toEqual(['Trotter', 'Bo', 'Cy', 'Ada']);

  const page = await hall.restart('kill');
  await hall.button('Standings').click();
  for (const [name, seat] of Object.entries({ Ada: 0, Bo: 2, Cy: 3 })) {
    const cells = page
      .getByRole('row')
      .filter({ has: hall.button(name) })
      .getByRole('cell');
    const won = Number(placings[seat] === 1);
    await expect(cells).toHaveText([`${won}`, '0', `${1 - won}`, `${won} (best ${won})`, /^1\d{3}\?$/]);
  }

  await hall.button('Dicehall home').click();
  await hall.button(/Train$/).click();
  await page.getByLabel('Player').selectOption('Ada');
  const { day } = await hall.call('pig.training', { player: 'Ada', utcOffset: 0 - new Date().getTimezoneOffset() });
  const job = { game: 'pig', name: 'exercises', input: { day, set: 0 }, ticket: 'test', urgency: 'live' } as const;
  for (const { advice } of (await hall.call('game.job', job)) as Exercise[]) {
    await expect(hall.button('Roll')).toBeFocused();
    await page.keyboard.press(advice.best[0]);
    await expect(page.getByRole('region', { name: 'Answer' })).toContainText(
      `Right: ${advice.instead}. ${advice.reason}`,
    );
    await page.keyboard.press('Enter');
  }
  await expect(page.getByText('5 of 5 right')).toBeVisible();
  await hall.button('Five more').click();
  await expect(hall.button('Roll')).toBeVisible();
  await hall.button('Dicehall home').click();
  await expect(hall.button(/Ada has done today’s five, and a streak of 1 day/)).toBeVisible();
});

test('offers saved names in any lobby, and follows a merger', async ({ hall }) => {
  const { page } = hall;
  for (const name of ['Ada', 'Adda']) await playPig(hall, 'easy', 20, false, name);
  await hall.button('Duel').click();
  await page.getByLabel('Saved players for First fighter').selectOption('Adda');
  await expect(page.getByLabel("First fighter's name")).toHaveValue('Adda');
  await hall.button('Fight!').click();
  await expect(page.getByRole('log')).toBeVisible();

  await hall.goTo('history', 'standings');
  await page.getByText('Rename or remove a player').click();
  await hall.button('Rename or merge Adda').click();
  await page.getByLabel('Name', { exact: true }).fill('ada');
  await hall.button('Merge').click();
  await expect(page.getByText('Adda was merged into Ada.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveText(['Ada', 'Fighter 2']);
  await hall.goTo('duel');
  await expect(page.getByLabel("First fighter's name")).toHaveValue('Ada');
});
