import { expect, test } from './support/app.ts';
import { pigPosition, pressAndSettle } from './support/pig.ts';

test('plays Pig against Perfect to its end by keyboard alone', async ({ hall }) => {
  const { page } = hall;
  await hall.button('Pig').press('Enter');
  await expect(hall.button('Play')).toBeFocused();
  for (const key of [
    'Shift+Tab',
    'Control+A',
    '3',
    '0',
    'Shift+Tab',
    'Shift+Tab',
    'ArrowRight',
    'Tab',
    'Tab',
    'Enter',
  ]) {
    await page.keyboard.press(key);
  }
  await expect(hall.button('Roll')).toBeFocused();
  await expect(page.getByText('Perfect computer')).toBeVisible();

  await page.keyboard.press('x');
  await expect(page.getByText('Press R to roll or H to hold.')).toBeVisible();
  await page.keyboard.press('h');
  await expect(page.getByText('A turn starts with a roll.')).toBeVisible();
  let position = await pigPosition(hall);
  expect(position).toMatchObject({ revision: 0, view: { goal: 30 } });

  while (!position.outcome) {
    const { turnTotal, holdWins } = position.view;
    const key = holdWins || turnTotal >= 12 ? 'h' : 'r';
    position = await pressAndSettle(hall, position.revision % 2 ? key.toUpperCase() : key);
  }
  await expect(hall.result).toContainText(position.outcome.text);
  await expect(hall.log.last()).toHaveText(/^(Player 1|Truffle) wins!$/);
});

test('coaches, maps best play, and continues after being killed', async ({ hall }) => {
  const coach = () => hall.page.getByRole('region', { name: 'Coach' });
  await hall.button('Pig').click();
  await hall.page.getByRole('radio', { name: 'Person' }).last().check();
  await hall.button('Play').click();
  await expect(coach()).toContainText('53.1%');

  await hall.page.keyboard.press('m');
  const reading = hall.page.getByText(/^At \d+ against/);
  await expect(reading).toHaveText('At 0 against 0, best play first holds at 21.');
  await hall.page.getByRole('application').press('Shift+ArrowUp');
  await expect(reading).toHaveText('At 0 against 10, best play first holds at 22.');
  await hall.page.keyboard.press('Escape');
  await expect(reading).toBeHidden();

  await pressAndSettle(hall, 'r');
  expect(await hall.call('match.unfinished', { game: 'pig' })).toMatchObject([{ coached: true }]);
  await hall.page.keyboard.press('c');
  await expect(coach()).not.toContainText('%');
  await pressAndSettle(hall, 'r');
  const board = () => hall.page.getByRole('region', { name: 'Pig table' }).ariaSnapshot();
  const [seen, log] = [await board(), await hall.log.allTextContents()];

  await hall.restart('kill');
  await hall.button(/Continue$/).click();
  await expect(hall.log).toHaveText(log);
  await expect.poll(board).toBe(seen);
  await expect(hall.button('Show the coach')).toBeVisible();
});

test('shows two computers at a pace that can be skipped', async ({ hall }) => {
  await hall.prefer({ animation: 'slow' });
  await hall.button('Pig').click();
  await hall.page.getByRole('radio', { name: 'Perfect' }).first().check();
  await hall.page.getByRole('radio', { name: '3' }).check();
  await hall.page.getByLabel('Goal').fill('201');
  await hall.button('Play').click();
  await expect(hall.page.getByLabel('Goal')).toHaveAccessibleDescription('Enter a whole number from 10 to 200.');
  await hall.page.getByLabel('Goal').fill('200');
  await hall.button('Play').click();
  await expect(hall.page.getByRole('img', { name: /^d6 showing/ })).toHaveCount(3);
  await hall.page.keyboard.press('s');
  await expect(hall.result).toBeVisible({ timeout: 30_000 });
});
