import { expect, test } from './support/app.ts';
import { expectCauseBeforeEffect } from './support/cause.ts';
import { playPig, watch } from './support/history.ts';
import { pigPosition, pressAndSettle, settled, showPig, waiting } from './support/pig.ts';

test('plays Pig against Perfect to its end by keyboard alone', async ({ hall }) => {
  const { page } = hall;
  await hall.button('Pig').press('Enter');
  await expect(hall.button('Play')).toBeFocused();
  const back = 'Shift+Tab';
  const toGoal = [back, back, 'ControlOrMeta+A', '3', '0'];
  const toLevel = [back, back, back, back, back, 'ArrowRight'];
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
  await expect(hall.log.last()).toHaveText(/^(Player 1|Hamlet) wins!$/);
});

test('coaches, maps best play, and continues after being killed', async ({ hall }) => {
  const coach = () => hall.page.getByRole('region', { name: 'Coach' });
  await hall.button('Pig').click();
  await hall.page.getByRole('radio', { name: 'Person' }).last().check();
  await hall.button('Play').click();
  await settled(hall);
  await expect(coach().getByRole('radio', { name: 'Never' })).toBeChecked();
  await coach().getByRole('radio', { name: 'Before' }).check();
  await expect(coach()).toContainText(/Keep rolling to 21.*\d%/s);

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
  const seen = await board();
  const log = await hall.log.allTextContents();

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

test('lets the coach speak only after the turn, without marking the match', async ({ hall }) => {
  const coach = hall.page.getByRole('region', { name: 'Coach' });
  await hall.button('Pig').click();
  await hall.page.getByRole('radio', { name: 'After' }).check();
  await hall.button('Play').click();
  await settled(hall);
  const { view } = await pressAndSettle(hall, 'r');
  expect(view.lastChoice).toMatchObject({ side: 0, type: 'roll' });
  await expect(coach).toContainText('When your turn is over');
  await pressAndSettle(hall, 'h');
  await expect(coach).toContainText(`Holding at ${view.turnTotal} was too early`);
  await expect(coach).not.toContainText(/keep rolling/i);
  expect(await hall.call('match.unfinished', null)).toMatchObject([{ coached: false }]);
});

test('waits for the next person, and a run of presses does not roll for them', async ({ hall }) => {
  const { view } = await showPig(hall, ['Ada', 'Ben', 'Cy']);
  const next = view.players[(view.mover + 1) % 3].name;
  await expect(hall.button('Hold')).toBeEnabled();
  const lines = await hall.log.count();
  // Pressed by the page itself, so that a busy machine cannot put a pause between them.
  await hall.page.evaluate(async () => {
    for (const key of 'hrrrr') {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve, 650));
    }
  });
  await expect(hall.page.getByRole('heading', { name: `${next}, your roll` })).toBeVisible();
  await expect(hall.log).toHaveCount(lines + 1);
  const { revision } = await waiting(hall, 0);
  await hall.button('Roll').click();
  expect((await waiting(hall, revision)).view.last).toMatchObject({ name: next });
});

test('lands the die before the total, the log and the odds', async ({ hall }) => {
  await hall.call('settings.remember', { key: 'pig.coach', value: true });
  await hall.prefer({ animation: 'slow' });
  await showPig(hall, ['Ada', 'Bo']);
  const { page } = hall;
  const coach = page.getByRole('region', { name: 'Coach' });
  await expect(coach).toContainText('%');
  await expect(coach.locator('[aria-busy]')).toHaveAttribute('aria-busy', 'false');
  const results = [page.locator('dh-pig-tray .words'), page.locator('.lanes'), coach];
  expect(await expectCauseBeforeEffect(hall, () => page.keyboard.press('r'), results)).toEqual(['die']);
});

test('piles up the dice, and has the pig sweat and faint, while Roll stays where it is', async ({ hall }) => {
  const { page } = hall;
  let { view } = await showPig(hall, ['Ada', 'Bo']);
  const place = await hall.button('Roll').boundingBox();
  await page.keyboard.press('x');
  await expect(page.getByText('Press R to roll or H to hold.')).toBeVisible();
  expect(await hall.button('Roll').boundingBox()).toEqual(place);

  const pig = (seat: number) => page.locator('.lanes dh-pig-figure').nth(seat);
  let piled = 0;
  while (view.turnTotal < 18) {
    const { mover } = view;
    ({ view } = await pressAndSettle(hall, 'r'));
    piled = view.mover === mover && view.lastChoice ? piled + 1 : 0;
  }
  const { mover } = view;
  await expect(page.locator('.piled')).toHaveCount(piled);
  await expect(pig(mover).locator('.sweat .scared').last()).toBeVisible();
  await expect(pig(1 - mover).locator('.sweat')).toBeHidden();

  for (let position = await pigPosition(hall); position.view.mover === mover;) {
    await page.keyboard.press('r');
    position = await waiting(hall, position.revision);
  }
  await expect(pig(mover).locator('.stars')).toBeVisible();
  expect(await hall.button('Roll').boundingBox()).toEqual(place);
});

test('suggests a head start from past play, and gives a computer its own name', async ({ hall }) => {
  const { page } = hall;
  for (let match = 0; match < 2; match++) await playPig(hall, 'easy', 6, false, 'Ben');
  await hall.button('Pig').click();
  await page.getByLabel("First player's name").fill('Ben');
  await page.getByRole('radio', { name: 'Person' }).last().check();
  await page.getByLabel("Second player's name").fill('Dad');
  await page.getByRole('radio', { name: 'Normal' }).last().check();
  await hall.button('Head starts…').click();
  await hall.button(/^Give Ben \d+ points$/).click();
  const points = Number(await page.getByLabel('Ben starts with').inputValue());
  expect(points).toBeGreaterThan(20);
  await hall.button('Done').click();
  await hall.button('Play').click();
  await expect(page.getByText(`Head start of ${points}`)).toBeVisible();
  expect((await pigPosition(hall)).seats.map(({ name }) => name)).toEqual(['Ben', 'Truffle']);
});

test('reviews a match for four by an estimate, for any seat', async ({ hall }) => {
  const { page } = hall;
  const players = ['easy', 'normal', 'perfect', 'easy'].map((player) => ({ name: '', player }));
  await hall.goTo('review', await watch(hall, 'pig', { players, dice: 1, goal: 100 }));
  const review = page.getByRole('region', { name: 'Review' });
  await expect(review).toContainText(/Trotter stopped too early.*This is an estimate/s);
  await page.getByLabel('Review for').selectOption('Hamlet');
  await expect(review).toContainText('Hamlet played well.');
});

test('shows a loss to the computer as a loss', async ({ hall }) => {
  await showPig(hall, ['Ada', 'normal']);
  await hall.button('Give up').click();
  await hall.page.locator('dh-dialog').getByRole('button', { name: 'Give up' }).click();
  await expect(hall.page.getByText('You lose')).toBeVisible();
  await expect(hall.result).toContainText('The Normal computer leads 1–0 this month.');
});
