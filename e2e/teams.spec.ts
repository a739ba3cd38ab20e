import { expect, test, type Hall } from './support/app.ts';

const STRONG = '=== Legends ===\nMewtwo\n- Swift\n- Recover\n\nBolt (Zapdos)\n- Swift\n';
const HARMLESS = [{ species: 'Magikarp', nickname: '', level: 100, moves: ['Splash'] }];

const swift = (hall: Hall) => hall.page.getByRole('button', { name: /^Swift/ });

async function choose(hall: Hall, field: string, team: string) {
  await hall.page.getByLabel(field, { exact: true }).selectOption({ label: team });
}

test('pastes a team, switches, restarts in mid-battle and finishes', async ({ hall }) => {
  test.slow();
  await hall.call('teams.create', { name: 'Pond', members: [...HARMLESS, ...HARMLESS] });
  await hall.goTo('pokemon', 'teams');
  await hall.button('Paste').click();
  const text = hall.page.getByLabel("Team in Showdown's text format");
  await text.fill('Mewtwo\n- Spore');
  await expect(hall.page.getByText('Mewtwo cannot learn Spore')).toBeVisible({ timeout: 30_000 });
  await text.fill(STRONG);
  await expect(hall.page.getByText('all legal')).toBeVisible();
  await hall.button('Keep this team').click();
  await expect(hall.page.getByRole('img', { name: 'Mewtwo, Zapdos' })).toBeVisible();
  await choose(hall, "Opponent's team", 'Pond');
  await hall.page.getByRole('radio', { name: 'Hard' }).check();
  await hall.button('Start the battle').click();
  await hall.button(/^Switch to Bolt/).click({ timeout: 30_000 });
  await expect(hall.log.last()).toHaveText('Turn 2', { timeout: 30_000 });
  const log = await hall.log.allTextContents();
  expect(log.join('\n')).toContain('Player 1 sends out Bolt.');

  await hall.restart();
  const [{ id }] = await hall.call('match.unfinished', { game: 'teams' });
  await hall.goTo('match', id);
  await expect(hall.log).toHaveText(log);
  await expect(hall.page.getByText('what will Bolt do?')).toBeVisible();
  await expect(async () => {
    await hall.page.keyboard.press('1');
    await expect(hall.result).toContainText('Player 1 wins', { timeout: 200 });
  }).toPass({ intervals: [50], timeout: 90_000 });
});

test('hides the first choice from the second person', async ({ hall }) => {
  const team = [{ species: 'Mewtwo', moves: ['Swift', 'Barrier'] }];
  const sides = [
    { name: 'Red', team },
    { name: 'Blue', player: 'person', team },
  ];
  await hall.goTo('match', (await hall.call('match.start', { game: 'teams', options: { sides } })).id);
  await hall.page.getByRole('button', { name: /^Barrier/ }).click();
  await expect(hall.button('Ready to choose')).toBeFocused();
  await expect(hall.page.getByText('Barrier')).toHaveCount(0);
  await hall.page.keyboard.press('Enter');
  await expect(swift(hall)).toBeFocused();
  await hall.page.keyboard.press('1');
  await expect(hall.log.filter({ hasText: "Red's Mewtwo uses Barrier" })).toHaveCount(1);
});

test('builds a team that outlasts a restart, and copies it as text', async ({ hall }) => {
  test.slow();
  await hall.goTo('pokemon', 'teams');
  await hall.button('Build').click();
  await hall.page.getByLabel('Add a Pokémon').fill('starmie', { timeout: 30_000 });
  await hall.page.keyboard.press('Enter');
  await expect(hall.page.getByText('Starmie needs at least one move.')).toBeVisible();
  await swift(hall).click();
  await hall.page.getByLabel('Level').fill('80');
  await expect.poll(async () => (await hall.call('teams.list', null))[0].members[0].level).toBe(80);

  await hall.restart();
  await hall.goTo('pokemon', 'teams');
  await hall.button('Edit Team 1').click();
  await hall.button('Copy as text').click({ timeout: 30_000 });
  await expect.poll(() => hall.clipboard()).toBe('Starmie\nLevel: 80\n- Swift\n');
});
