import { expect, test, type Hall } from './support/app.ts';
import { room, sleep, stepUntil, visitDaily } from './tours/pet.ts';

async function adopt(hall: Hall, name: string, kind = /speedy/) {
  await hall.button('Pet').click();
  await hall.page.getByLabel('Name').fill(name);
  await hall.page.getByRole('radio', { name: kind }).check();
  await hall.button('Adopt').click();
  await expect(hall.button('Feed')).toBeFocused();
}

async function expectState(hall: Hall, state: string, pose = state) {
  await expect(room(hall)).toHaveAccessibleName(new RegExp(` is ${state} `));
  await expect(room(hall).locator(`.creature.${pose}`)).toBeVisible();
  await expect(hall.page.locator('dh-pet-diagram .current')).toContainText(state, { ignoreCase: true });
}

test('the pet goes through all four states, and the diagram says why', async ({ hall }) => {
  const { page } = hall;
  await adopt(hall, 'Bean');
  await page.keyboard.press('p');
  await expect(hall.button('Resume')).toBeVisible();
  await expectState(hall, 'bored');

  await hall.button('Give toy').dblclick();
  await expect(hall.button('Take toy')).toBeVisible();
  await expectState(hall, 'bored');
  await hall.button('Step').click();
  await expectState(hall, 'playing');

  await stepUntil(hall, 'hungry');
  await expectState(hall, 'hungry', 'refusing');
  await expect(page.getByText('Playing → hungry: nutrition 22 is below 25')).toBeVisible();
  await expect(page.locator('.arrow.taken[data-from=playing][data-to=hungry]')).toBeAttached();
  await expect(page.getByRole('img', { name: /^Nutrition is 22;.*hungry for 1 tick/ })).toBeVisible();
  await hall.button('Take toy').click();
  await expectState(hall, 'hungry');

  await hall.button('Feed').click();
  await hall.button('Step').click();
  await expectState(hall, 'eating');
  await expect(page.getByRole('meter', { name: 'Bowl' })).toHaveAttribute('aria-valuenow', '95');

  await hall.restart('kill');
  await expect(hall.button('Pet')).toContainText('Bean is eating (paused).');
});

test('the pet keeps time away from its screen, and tells of a night alone', async ({ hall }) => {
  await adopt(hall, 'Bean');
  await hall.page.getByLabel('Kind of pet').selectOption('Companion: grows up');
  await expect(hall.page.getByLabel('Notify me')).toBeVisible();
  await hall.button('Dicehall home').click();
  await expect(hall.button('Pet')).toContainText('Bean is bored.');
  await sleep(hall, 12);
  await hall.button('Pet').click();
  await expect(hall.page.getByText(/While you were away, Bean spent .*hungry/)).toBeVisible();

  await hall.page.getByLabel('Kind of pet').selectOption('Classic: speedy');
  await hall.button('Feed').click();
  await hall.button('Dicehall home').click();
  await expect(hall.button('Pet')).toContainText('Bean is eating.');
});

test('a pet can be renamed, let go and called back', async ({ hall }) => {
  const { page } = hall;
  await adopt(hall, 'Bean');
  await hall.button('Rename').click();
  await page.getByRole('textbox').fill(' ');
  await page.keyboard.press('Enter');
  await expect(page.getByText('A name needs at least one character.')).toBeVisible();
  await page.getByRole('textbox').fill('<b>Bo</b>');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: '<b>Bo</b>' })).toBeVisible();

  await hall.button('Adopt another').click();
  await hall.button('Adopt').click();
  await expect(page.getByRole('heading', { name: 'Sprig' })).toBeVisible();
  await hall.button('Let Sprig go').dblclick();
  await expect(page.getByText('You let Sprig go.')).toBeVisible();
  await expect(page.getByRole('heading', { name: '<b>Bo</b>' })).toBeVisible();
  await hall.button('Undo').click();
  await expect(page.getByRole('heading', { name: 'Sprig' })).toBeVisible();
  expect((await hall.call('pets.get', null)).pets).toHaveLength(2);
});

test('a Companion visited daily grows, writes its diary and shows a trick', async ({ hall }) => {
  const { page } = hall;
  await adopt(hall, 'Bean', /grows up/);
  await hall.button('Give toy').click();
  await expect(room(hall)).toHaveAccessibleName(/is playing.*baby/);
  await hall.button('Dicehall home').click();
  await visitDaily(hall, (await hall.call('pets.get', null)).pets[0].id, 3);
  await expect(hall.button('Pet')).toContainText('Bean is playing, and has news for you.');
  await hall.button('Pet').click();
  await expect(room(hall).locator('.creature.growing.baby')).toBeVisible();
  await expect(page.getByText('Bean is a youngster now!')).toBeVisible();
  await expect(room(hall).locator('.creature.grown.youngster')).toBeVisible();
  await page.reload();
  await expect(room(hall)).toHaveAccessibleName(/is playing and plays.*youngster/);
  await expect(page.getByRole('region', { name: 'Diary' })).toContainText('I learned to twirl!');
  await page.keyboard.press('k');
  await expect(room(hall).locator('.creature.twirl')).toBeVisible();
  await expect(room(hall).locator('.creature.playing')).toBeVisible();
});

test('the pet, its ball and its bowl answer to a touch and to a key', async ({ hall }) => {
  const { page } = hall;
  const touch = (thing: string) => page.locator(`[data-thing=${thing}]`).last().click();
  const pose = (name: string) => room(hall).locator(`.creature.${name}`);
  await adopt(hall, 'Bean', /grows up/);
  const [before] = (await hall.call('pets.get', null)).pets;
  await touch('pet');
  await expect(pose('stroked')).toBeVisible();
  expect((await hall.call('pets.get', null)).pets).toEqual([before]);

  await touch('ball');
  await expect(pose('fetched')).toBeVisible();
  await expect(hall.button('Take toy')).toBeVisible();
  await touch('bowl');
  await expect(page.getByRole('meter', { name: 'Meals left' })).toHaveAttribute('aria-valuenow', '4');

  await page.keyboard.press('c');
  await expect(pose('stroked')).toBeVisible();
  await sleep(hall, 100);
  await page.reload();
  await expect(page.getByText('Bean learned a trick: Bow!')).toBeVisible();
  await page.keyboard.press('b');
  await expect(room(hall)).toHaveAccessibleName(/is too hungry to play/);
});

test('the pet moves while nothing is touched', async ({ hall }) => {
  await hall.prefer({ animation: 'normal' });
  await adopt(hall, 'Bean');
  const time = () =>
    room(hall)
      .locator('.tail')
      .evaluate((tail) => Number(tail.getAnimations()[0].currentTime));
  await expect.poll(time).toBeGreaterThan(300);
});
