import { expect, test } from './support/app.ts';
import { pigPosition, pressAndSettle, settled, showPig } from './support/pig.ts';

test('plays Pig against Perfect to its end by keyboard alone', async ({ hall }) => {
  const { page } = hall;
  await hall.button('Pig').press('Enter');
  await expect(hall.button('Play')).toBeFocused();
  const back = 'Shift+Tab';
  const toGoal = [back, back, 'ControlOrMeta+A', '3', '0'];
  const toLevel = [back, back, back, back, 'ArrowRight'];
  for (const key of [...toGoal, ...toLevel, 'Enter']) await page.keyboard.press(key);
  await expect(hall.button('Roll')).toBeFocused();
  await expect(page.getByText('Perfect computer')).toBeVisible();

  // The first roll has been made without a key.
  let position = await settled(hall);
  expect(position.view).toMatchObject({ goal: 30, canHold: true });
  await page.keyboard.press('x');
  await expect(page.getByText('Press R to roll or H to hold.')).toBeVisible();
  expect((await pigPosition(hall)).revision).toBe(position.revision);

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
  await settled(hall);
  await expect(coach()).toContainText(/Roll.*\d%.*keep going to 21/s);

  await hall.page.keyboard.press('m');
  const reading = hall.page.getByText(/^At \d+ against/);
  await expect(reading).toHaveText('At 0 against 0, best play first holds at 21.');
  await hall.page.getByRole('application').press('Shift+ArrowUp');
  await expect(reading).toHaveText('At 0 against 10, best play first holds at 22.');
  await hall.page.keyboard.press('Escape');
  await expect(reading).toBeHidden();

  // Hiding the coach just before the move does not escape the mark.
  await hall.page.keyboard.press('c');
  await expect(coach()).not.toContainText('%');
  await pressAndSettle(hall, 'r');
  expect(await hall.call('match.unfinished', null)).toMatchObject([{ coached: true }]);
  const board = () => hall.page.getByRole('region', { name: 'Pig table' }).ariaSnapshot();
  const [seen, log] = [await board(), await hall.log.allTextContents()];

  await hall.restart('kill');
  await hall.button(/Continue$/).click();
  await expect(hall.log).toHaveText(log);
  await expect.poll(board).toBe(seen);
  await expect(coach().getByRole('radio', { name: 'Never' })).toBeChecked();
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

test('lets the coach speak after the move without marking the match', async ({ hall }) => {
  const coach = hall.page.getByRole('region', { name: 'Coach' });
  await hall.button('Pig').click();
  await hall.page.getByRole('radio', { name: 'After' }).check();
  await hall.button('Play').click();
  const { view } = await settled(hall);
  await expect(coach).not.toContainText('%');
  await pressAndSettle(hall, 'h');
  await expect(coach).toContainText(new RegExp(`Holding at ${view.turnTotal} cost [\\d.]+% of a win`));
  expect(await hall.call('match.unfinished', null)).toMatchObject([{ coached: false }]);
});

test("does not let a run of presses reach the next player's turn", async ({ hall }) => {
  const { view } = await showPig(hall, ['Ada', 'Bo']);
  const holds = async () => (await hall.log.allTextContents()).filter((line) => line.includes('holds'));
  // Pressed by the page itself, so that a busy machine cannot put a pause between them.
  await hall.button('Hold').evaluate(async (hold: HTMLElement) => {
    for (let press = 0; press < 25; press++) {
      hold.click();
      await new Promise((resolve) => setTimeout(resolve, 60));
    }
  });
  await settled(hall);
  expect(await holds()).toEqual([expect.stringContaining(view.players[view.mover].name)]);
  await pressAndSettle(hall, 'h');
  expect(await holds()).toHaveLength(2);
});

test('shows a loss to the computer as a loss', async ({ hall }) => {
  await showPig(hall, ['Ada', 'normal']);
  await hall.button('Give up').click();
  await hall.page.locator('dh-dialog').getByRole('button', { name: 'Give up' }).click();
  await expect(hall.page.getByText('You lose')).toBeVisible();
  await expect(hall.result).toContainText('The Normal computer leads 1–0 this month.');
});
