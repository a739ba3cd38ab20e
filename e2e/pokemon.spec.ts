import { expect, test, type Hall } from './support/app.ts';
import { expectCauseBeforeEffect } from './support/cause.ts';

const nameField = ({ page }: Hall, player: number) =>
  page.getByRole('combobox', { name: `Player ${player}'s Pokémon` });
const oddsOf = ({ page }: Hall) => page.getByRole('list', { name: 'Chances' });

async function begin(hall: Hall, ...sides: [species: string, player: string][]) {
  await hall.button('Pokémon').click();
  for (const [side, [species, player]] of sides.entries()) {
    await nameField(hall, side + 1).fill(species);
    await hall.page
      .getByRole('group', { name: `Player ${side + 1} is played by` })
      .getByLabel(player)
      .check();
  }
  await hall.button('Lock In').click();
  await hall.button('Begin Battle').click();
}

test('plays a battle to the faint, by click, key and name, and restarts', async ({ hall }) => {
  const { page } = hall;
  await begin(hall, ['onix', 'Person'], ['mr mime', 'Person']);
  await hall.button(/^Reflect/).click();
  await expect(hall.log.last()).toHaveText("Mr. Mime's defense rose!");
  await expect(page.getByRole('group', { name: 'Mr. Mime' })).toContainText('Defense +1');

  await page.getByLabel('Move name').fill('Psychic');
  await hall.button('Select Move').click();
  await expect(page.getByText("Onix doesn't know that move.")).toBeVisible();
  await page.getByLabel('Move name').fill('rock throw');
  await hall.button('Select Move').click();
  await expect(hall.log.nth(3)).toHaveText('Onix used Rock Throw!');

  await expect(async () => {
    await page.keyboard.press('2');
    await expect(hall.result).toBeVisible({ timeout: 200 });
  }).toPass();
  await expect(hall.log.last()).toHaveText('Onix fainted');
  await hall.button('Restart').click();
  await expect(nameField(hall, 1)).toHaveValue('');
  await expect(hall.button('Begin Battle')).toBeDisabled();
});

test('completes and corrects names, and shows odds that can be hidden', async ({ hall }) => {
  const { page } = hall;
  await hall.button('Pokémon').click();
  await nameField(hall, 1).fill('poliw');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['Poliwag', 'Poliwhirl', 'Poliwrath']);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await nameField(hall, 2).fill('Machp');
  await hall.button('Lock In').click();
  await expect(page.getByText('Did you mean Machop?')).toBeVisible();
  await expect(nameField(hall, 2)).toBeFocused();

  await hall.button('See All Pokémon').click();
  await expect(page.getByRole('group', { name: 'Species' }).getByRole('heading')).toHaveCount(151);
  await hall.button('P2: Machop').click();
  await hall.button('Done').click();
  await expect(oddsOf(hall)).toContainText('Poliwhirl 77.9%');
  await hall.button('Hide the odds').click();
  await expect(oddsOf(hall)).toBeHidden();

  await hall.button('Find a fair opponent').click();
  const opponents = page.getByRole('region', { name: 'Fair opponents' }).getByRole('listitem');
  await expect(opponents).toHaveCount(150);
  await opponents.getByRole('button', { name: 'Machoke' }).click();
  await expect(nameField(hall, 2)).toHaveValue('Machoke');
  await hall.button('Lock In').click();
  await expect(nameField(hall, 1)).not.toBeEditable();
  await expect(hall.button('Begin Battle')).toBeFocused();
});

test('a random fair battle starts in one click, and Restart keeps it unfinished', async ({ hall }) => {
  await hall.button('Pokémon').click();
  await hall.button('Random fair battle').click();
  await expect(hall.page.getByText(/^What will .* do\?$/)).toBeVisible();
  await expect(oddsOf(hall)).toBeVisible();
  await hall.button('Restart').click();
  await hall.button('Dicehall home').click();
  await expect(hall.button(/Continue$/)).toBeVisible();
});

test('two computers play by themselves', async ({ hall }) => {
  await begin(hall, ['Mewtwo', 'Perfect'], ['Nidoran♀', 'Easy']);
  await expect(hall.result).toContainText('Mewtwo wins');
});

test('a move is seen to fly before its damage, its log line and the odds', async ({ hall }) => {
  await begin(hall, ['Golem', 'Person'], ['Pinsir', 'Person']);
  await expect(oddsOf(hall)).toContainText('Golem 52.7%');
  await hall.prefer({ animation: 'normal' });
  const health = hall.page.getByRole('group', { name: 'Golem' }).locator('dh-bar');
  const attack = () =>
    hall
      .button(/effective/)
      .first()
      .click();
  expect(await expectCauseBeforeEffect(hall, attack, [health, oddsOf(hall)])).toEqual(['blow']);
});

test('the lobby warns of a matchup that is already decided, and of no other', async ({ hall }) => {
  const warning = hall.page.getByText('This matchup is already decided.');
  await hall.button('Pokémon').click();
  await nameField(hall, 1).fill('Caterpie');
  await nameField(hall, 2).fill('Mewtwo');
  await expect(hall.page.getByText(/Mewtwo wins\s+every time/)).toBeVisible();
  await hall.button('Hide the odds').click();
  await expect(warning).toBeVisible();
  await hall.button('Show the odds').click();
  await nameField(hall, 1).fill('Golem');
  await nameField(hall, 2).fill('Pinsir');
  await expect(oddsOf(hall)).toContainText('52.7%');
  await expect(warning).toBeHidden();
});

test('seats those at the table, and a battle with a head start counts for the night but not for ratings', async ({
  hall,
}) => {
  const { page } = hall;
  await hall.call('players.setTable', { names: ['Ada', 'Ben'] });
  await hall.call('night.start', { goal: 3 });
  await hall.button('Pokémon').click();
  await expect(page.getByRole('textbox', { name: "Player 2's name" })).toHaveValue('Ben');
  await nameField(hall, 1).fill('Poliwhirl');
  await nameField(hall, 2).fill('Machop');
  await expect(oddsOf(hall)).toContainText('77.9%');
  await page.getByLabel('Head start').selectOption({ label: 'For Ben' });
  await expect(page.getByText(/^Poliwhirl starts with \d+ of its 150 HP/)).toBeVisible();
  await expect(oddsOf(hall)).toContainText(/Machop 7\d/);
  await hall.button('Lock In').click();
  await hall.button('Begin Battle').click();
  await expect(page.getByText('Ada, what will Poliwhirl do?')).toBeVisible();
  await expect(oddsOf(hall)).toContainText(/Machop 7\d/);
  await expect(async () => {
    await hall
      .button(/effective/)
      .first()
      .click({ timeout: 500 })
      .catch(() => undefined);
    await expect(hall.result).toContainText(/(Ada's Poliwhirl|Ben's Machop) wins/, { timeout: 200 });
  }).toPass();
  await expect(hall.result).toContainText('1 win of 3');
  const { games } = await hall.call('players.standings', { ticket: 'standings', withCoach: true });
  expect(games[0].players).toMatchObject([
    { won: 1, rating: null },
    { lost: 1, rating: null },
  ]);
});

test('an even start gives more to the player who has been losing', async ({ hall }) => {
  const { page } = hall;
  const players = [
    { species: 'Poliwhirl', player: 'person', person: 'Ada' },
    { species: 'Machop', player: 'perfect' },
  ];
  for (let losses = 0; losses < 4; losses++) {
    const { id } = await hall.call('match.start', { game: 'pokemon', options: { players } });
    await hall.call('match.giveUp', { id, revision: 0 });
  }
  await hall.call('players.setTable', { names: ['Cy', 'Ben'] });
  await hall.button('Pokémon').click();
  await nameField(hall, 1).fill('Poliwhirl');
  await nameField(hall, 2).fill('Machop');
  await page.getByLabel('Head start').selectOption({ label: 'Make it even' });
  await expect(oddsOf(hall)).toContainText(/Poliwhirl (4[5-9]|5[0-4])\./);
  await page.getByRole('textbox', { name: "Player 1's name" }).fill('Ada');
  await expect(oddsOf(hall)).toContainText(/Poliwhirl 7\d\./);
});

test('a random battle takes the head start, and a seat given to the computer drops its name', async ({ hall }) => {
  const { page } = hall;
  await hall.call('players.setTable', { names: ['Ada', 'Dad'] });
  await hall.button('Pokémon').click();
  await expect(page.getByRole('textbox', { name: "Player 2's name" })).toHaveValue('Dad');
  await page.getByRole('group', { name: 'Player 2 is played by' }).getByLabel('Easy').check();
  await page.getByLabel('Head start').selectOption({ label: 'For Ada' });
  // A matchup that already favours Ada enough needs no head start, so the draw is fixed.
  await page.evaluate(() => void Object.assign(crypto, { getRandomValues: (numbers) => numbers.fill(1) }));
  await hall.button('Random fair battle').click();
  await expect(page.getByText('Easy computer')).toBeVisible();
  const [{ seats, isUnrated }] = (await hall.call('history.list', { page: 0 })).listings;
  expect([seats.map(({ person }) => person), isUnrated]).toEqual([['Ada', undefined], true]);
});
